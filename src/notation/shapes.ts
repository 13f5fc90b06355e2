import { isPegName, type Token } from "./tokens.ts";
import {
  DISK,
  DISKS,
  MANY,
  MEASURE,
  MOVE_WORDS,
  NEUTRAL,
  PEG,
  type Role,
  roleOfWord,
  SIGN,
  TO,
  WHOLE_TOWER,
} from "./words.ts";

/** A number or a peg's name: a part of a clause that may differ from one move to the next. */
export interface Slot extends Token {
  /** The number, or NaN for a name. */
  readonly value: number;
  readonly role: Role;
  /** The words since the last slot, nearest first. */
  readonly wordsBefore: readonly string[];
}

/** A stretch of a line that could be one move, as a fixed template and varying slots. */
export interface Clause {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly slots: readonly Slot[];
  readonly pegNames: readonly Slot[];
  readonly words: readonly string[];
  /** Its words that no plain move has. */
  readonly unknownWords: readonly string[];
  /** The template. Arrows, dashes and "to" are all the same to it. */
  readonly shape: string;
  /** The template without the words that any move may have or lack. */
  readonly core: string;
}

/** `tokens` lack the remark, if `text` ends with one. */
export function clauseOf(tokens: readonly Token[], text: string, hasRemark: boolean): Clause {
  const slots: Slot[] = [];
  const words: string[] = [];
  let shape = `${/^(?:#|[-=*]{2})/.test(text) ? "#" : ""}${hasRemark ? "(" : ""}${text.endsWith(":") ? ":" : ""}`;
  let [core, wordsBefore] = ["", [] as string[]];
  for (const [index, token] of tokens.entries()) {
    if (token.isNumber || isPegName(token)) {
      const role = roleOf(token, wordsBefore, tokens.slice(index + 1, index + 3));
      slots.push({ value: Number(token.text), role, wordsBefore, ...token });
      const mark = token.isNumber ? " #" : " @";
      [shape, core, wordsBefore] = [shape + mark, core + mark, []];
      continue;
    }
    wordsBefore.unshift(token.text);
    words.push(token.text);
    if (!TO.has(token.text) && !NEUTRAL.has(token.text)) shape += ` ${token.text}`;
    if (!MOVE_WORDS.has(token.text)) core += ` ${token.text}`;
  }
  const unknownWords = words.filter((word) => !MOVE_WORDS.has(word));
  return { text, tokens, slots, pegNames: slots.filter(isPegName), words, unknownWords, shape, core };
}

function roleOf(token: Token, before: readonly string[], after: readonly Token[]): Role {
  const [next = "", second = ""] = after.map(({ text }) => text);
  const direction = before
    .map(roleOfWord)
    .find((role) => role === "from" || role === "to" || role === "spare");
  // A number labels the noun after it, also across a sign or an ordinal's own word: "1号柱", "第1个柱子".
  const isOrdinal = before[0] === "第" && MEASURE.has(next);
  const noun = SIGN.has(next) || isOrdinal ? second : next;
  if (!token.isNumber || PEG.has(noun) || PEG.has(before[0] ?? "")) return direction;
  if (DISKS.has(next) && !after[1]?.isNumber) return "amount";
  if (next === "步" || next === "次") return "step";
  if (next === "号" || next === "號") return direction ?? "disk";
  if (MEASURE.has(next)) return isOrdinal ? "disk" : "amount";
  const label = before.find((word) => !SIGN.has(word));
  const role = roleOfWord(label ?? "");
  // In "1号盘: 1 -> 3" and "第1步: 1 -> 3" the label belongs to the number before it.
  const labelsAnother =
    (before.length > 1 && before.some((word) => word === "号" || MEASURE.has(word))) ||
    label === "步" ||
    label === "次" ||
    token.gap.includes(",");
  if ((role === "disk" || role === "step") && !labelsAnother) return role;
  if (before.includes("编号")) return "disk";
  const countsDisks = DISK.has(next) && /^[ -]$/.test(after[0]?.gap ?? "") && !after[1]?.isNumber;
  return direction ?? (countsDisks ? "amount" : undefined);
}

export const hasRole = ({ slots }: Clause, role: Role): boolean => slots.some((slot) => slot.role === role);

export const hasWord = ({ words }: Clause, ...kinds: ReadonlySet<string>[]): boolean =>
  words.some((word) => kinds.some((kind) => kind.has(word)));

/** Whether it speaks of many disks at once, and so of no single move. */
export function isAboutMany(clause: Clause): boolean {
  if (clause.slots.some(({ role, value }) => role === "amount" && value > 1)) return true;
  if (hasRole(clause, "disk") && !hasWord(clause, DISKS)) return false;
  return hasWord(clause, MANY) || WHOLE_TOWER.test(clause.tokens.map(({ text }) => text).join(" "));
}

/** The roles that a table's header row gives its columns. */
export function headerRoles({ words, slots }: Clause): Role[] | undefined {
  if (slots.length > 0) return undefined;
  const roles = words.filter((word) => !PEG.has(word) && !SIGN.has(word)).map(roleOfWord);
  return roles.includes("from") && roles.length < 8 && roles.filter(Boolean).length > 1 ? roles : undefined;
}
