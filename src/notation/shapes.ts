import type { Clause } from "./clauses.ts";
import type { Token } from "./tokens.ts";
import {
  DISK,
  DISKS,
  FROM,
  GOAL,
  MANY,
  MEASURE,
  MOVE_WORDS,
  NEUTRAL,
  PEG,
  SIGN,
  SPARE,
  START,
  STEP,
  TO,
} from "./words.ts";

/** What the words beside a slot say that it is. An "amount" counts disks, as in "move 2 disks". */
export type Role = "from" | "to" | "spare" | "disk" | "step" | "amount" | undefined;

/** A part of a clause that may differ from one move to the next. */
export interface Slot {
  readonly token: Token;
  readonly named: boolean;
  readonly role: Role;
  /** A word that we do not know stands just before it, and may be its label. */
  readonly strangeLabel: boolean;
}

/** A clause as a fixed template and varying slots. */
export interface Row extends Clause {
  readonly slots: readonly Slot[];
  /** The template. Arrows, dashes and "to" are all the same to it. */
  readonly shape: string;
  /** The template without the words that any move may have or lack. */
  readonly core: string;
  readonly words: readonly string[];
  /** Its words that no plain move has. */
  readonly foreign: readonly string[];
}

export function roleOfWord(word: string): Role {
  if (FROM.has(word) || START.has(word) || word === "←") return "from";
  if (TO.has(word) || GOAL.has(word)) return "to";
  if (SPARE.has(word)) return "spare";
  return DISK.has(word) ? "disk" : STEP.has(word) ? "step" : undefined;
}

/** `before` are the words since the last slot, nearest first. */
function roleOf(token: Token, before: readonly string[], after: readonly Token[]): Role {
  const [next = "", second = ""] = after.map(({ text }) => text);
  const roles = before.map(roleOfWord);
  const direction = roles.find((role) => role === "from" || role === "to" || role === "spare");
  if (!token.number || PEG.has(next) || (SIGN.has(next) && PEG.has(second)) || PEG.has(before[0] ?? ""))
    return direction;
  if (DISKS.has(next) && !after[1]?.number) return "amount";
  if (next === "步" || next === "次") return "step";
  if (next === "号" || next === "號") return direction ?? "disk";
  if (MEASURE.has(next)) return before[0] === "第" ? "disk" : "amount";
  const label = before.find((word) => !SIGN.has(word));
  const role = roleOfWord(label ?? "");
  // In "1号盘: 1 -> 3" the word has its number already, and in "盘从1" it has none.
  const taken =
    before.length > 1 &&
    (before.includes("号") || before.some((word) => MEASURE.has(word))) &&
    !before.includes("编号");
  if (
    (role === "disk" || role === "step") &&
    !taken &&
    !token.gap.includes(",") &&
    label !== "步" &&
    label !== "次"
  )
    return role;
  if (before.includes("编号")) return "disk";
  const counts = DISK.has(next) && /^[ -]$/.test(after[0]?.gap ?? "") && !after[1]?.number;
  return direction ?? (counts ? "amount" : undefined);
}

export function rowOf(clause: Clause): Row {
  const { tokens, mentions, text } = clause;
  const slots: Slot[] = [];
  const words: string[] = [];
  let [shape, core, before] = ["", "", [] as string[]];
  for (const [index, token] of tokens.entries()) {
    const named = mentions.includes(token);
    if (named || token.number) {
      const strangeLabel = before[0] !== undefined && !MOVE_WORDS.has(before[0]);
      slots.push({
        token,
        named,
        strangeLabel,
        role: roleOf(token, before, tokens.slice(index + 1, index + 3)),
      });
      [shape, core, before] = [`${shape} ${named ? "@" : "#"}`, `${core} ${named ? "@" : "#"}`, []];
      continue;
    }
    before.unshift(token.text);
    words.push(token.text);
    if (!TO.has(token.text) && !NEUTRAL.has(token.text)) shape += ` ${token.text}`;
    if (!MOVE_WORDS.has(token.text)) core += ` ${token.text}`;
  }
  const dress = `${/^(?:#|[-=*]{2})/.test(text) ? "#" : ""}${clause.remarked ? "(" : ""}${text.endsWith(":") ? ":" : ""}`;
  const foreign = words.filter((word) => !MOVE_WORDS.has(word));
  return {
    tokens,
    mentions,
    text,
    remarked: clause.remarked,
    slots,
    shape: dress + shape,
    core,
    words,
    foreign,
  };
}

export const numberIn = (slot: Slot | undefined): number => Number(slot?.token.text);

/** Whether it speaks of many disks at once, and so of no single move. */
export function isAboutMany({ words, slots, tokens }: Row): boolean {
  if (slots.some((slot) => slot.role === "amount" && numberIn(slot) > 1)) return true;
  if (slots.some(({ role }) => role === "disk") && !words.some((word) => DISKS.has(word))) return false;
  const wholeTower = tokens.some(
    ({ text }, index) =>
      /^(tower|stack)$/.test(text) &&
      tokens[index - 1]?.text === "the" &&
      FROM.has(tokens[index + 1]?.text ?? ""),
  );
  const counted = tokens.some(
    ({ text }, index) =>
      /^(two|three|four|five|[两三四五])$/.test(text) && MEASURE.has(tokens[index + 1]?.text ?? ""),
  );
  return wholeTower || counted || words.some((word) => MANY.has(word));
}
