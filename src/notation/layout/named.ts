import { climbs, tally, usualWords, wordsOf } from "../tokens.ts";
import { ARROW, COUNT_FIRST, DISKS, FROM, PUZZLE_NAME, TO, WHOLE_TOWER } from "../words.ts";
import {
  DAMAGED,
  HEADING,
  headerOf,
  type Layout,
  PROSE,
  type Reading,
  resembles,
  scoreOf,
} from "./layout.ts";
import { type Field, type NamedLine, namedLine, type Pair } from "./named-line.ts";
import type { PegNames } from "./peg-names.ts";

/** A row of a picture of the board, such as "Peg A: 3 2 1". */
const PEG_CONTENTS = /^(?:[\p{L} ]{1,16}\s?[:=|][\d\s,[\]()|*=_-]*){1,3}$/u;
const AIM = /^(?:goal|task|目标|任务)\s*:/i;
/** "None -> None": an arrow between two things that are no pegs. */
const STRAY_ARROW = new RegExp(`^[\\d\\s.:)]*[\\p{L}?]*\\s*(?:${ARROW.source})\\s*[\\p{L}?]+$`, "u");
const CALL = /^[^\w(]*(?:\w+ )?([a-z_]\w*)\s?\(/i;
const SEPARATOR = /[,;。、)\]}]/g;

/** The layout of a list whose pegs are letters or words. */
export function namedLayout(sample: readonly string[], names: PegNames): Layout | undefined {
  const lines = sample.map((line) => namedLine(line, names.tokens));
  const all = lines.flatMap(({ pairs }) => pairs);
  if (all.length === 0) return undefined;

  // "Move 2 disks" heads a group of moves, unless the list says that of disk 2, after "move 1 disk".
  const amountOf = (pair: Pair): number | undefined =>
    pair.fields.find(({ label }) => label === "amount")?.value;
  const amountsAreDisks =
    amountOf(all[0] as Pair) === 1 && all.slice(0, 3).some((pair) => amountOf(pair) === 2);
  const isGroup = (pair: Pair): boolean => !amountsAreDisks && (amountOf(pair) ?? 1) > 1;
  const pairs = all.filter((pair) => !isGroup(pair));
  if (pairs.length === 0) return undefined;

  const usual = usualWords(pairs.map(({ words }) => words));
  const separators = tally(pairs.map(({ marks }) => separatorsIn(marks)))[0]?.[0];
  const diskSlot = unlabelledDiskSlot(pairs, amountsAreDisks);
  const header = headerOf(
    lines
      .slice(
        0,
        lines.findIndex((line) => line.pairs.length > 0),
      )
      .filter((line) => line.mentions.length === 0)
      .map(({ tokens }) => wordsOf(tokens)),
  );
  const flipped =
    header?.backwards === true && usual.size === 0 && !pairs.some(({ marks }) => ARROW.test(marks));

  function diskOf({ fields }: Pair): number {
    const field =
      fields.find(({ label }) => label === "disk") ??
      fields.find(({ slot, label }) => slot === diskSlot && label !== "step");
    return field?.value ?? -1;
  }

  function isHeading(pair: Pair, line: string): boolean {
    const strange = pair.clause.filter((word) => !usual.has(word));
    if (isGroup(pair) || (AIM.test(line) && !usual.has(pair.words[0] ?? ""))) return true;
    if (pair.fields.some(({ label }) => label === "disk")) return false;
    const whole = strange.some((word) => WHOLE_TOWER.has(word) || DISKS.has(word));
    return (
      strange.some((word) => PUZZLE_NAME.has(word)) ||
      (strange.length > 1 && line.endsWith(":")) ||
      (whole && !ARROW.test(pair.marks))
    );
  }

  /** Words that the other moves lack may make it a title or a recap: "Tower of Hanoi: A -> C", "Summary: …". */
  function isDoubtful({ words, clause }: Pair, several: boolean, begun: boolean): boolean {
    const strange = (part: readonly string[]): string[] =>
      part.filter((word) => !usual.has(word) && !TO.has(word));
    if (several) return begun && strange(words).length > strange(clause).length;
    return (
      strange(clause).length > 2 ||
      strange(words).some((word) => PUZZLE_NAME.has(word) || WHOLE_TOWER.has(word))
    );
  }

  function read(line: string, begun: boolean): Reading {
    const parsed = namedLine(line, names.tokens);
    const [only, second] = parsed.pairs;
    const called = CALL.exec(line)?.[1]?.toLowerCase();
    if (!only)
      return (called && !usual.has(called)) || !looksLikeMove(parsed, line, usual, begun) ? PROSE : DAMAGED;
    if (!second && isHeading(only, line)) return HEADING;
    if (second && parsed.pairs.some(isGroup)) return parsed.pairs.every(isGroup) ? HEADING : DAMAGED;
    // A lost peg would pair up the halves of two moves, across the separator between them.
    if (
      second &&
      parsed.pairs.some(
        ({ marks, afterWreck }) => afterWreck || ![separators, ""].includes(separatorsIn(marks)),
      )
    )
      return DAMAGED;
    const last = parsed.mentions[parsed.mentions.length - 1] as number;
    if (
      ARROW.test(parsed.tail) ||
      parsed.tokens.slice(last + 1).some(({ gap, number }) => !number && ARROW.test(gap))
    )
      return DAMAGED;

    return {
      kind: "moves",
      doubtful: isDoubtful(only, second !== undefined, begun),
      moves: parsed.pairs.map((pair) => {
        const [first, other] = [
          names.tokens.indexOf(pair.first.text),
          names.tokens.indexOf(pair.second.text),
        ];
        return pair.backwards || flipped
          ? { from: other, to: first, disk: diskOf(pair) }
          : { from: first, to: other, disk: diskOf(pair) };
      }),
    };
  }

  const mentioned = pairs.flatMap(({ first, second }) => [first, second]);
  const nameOf = (token: string): string =>
    token.length === 1
      ? token.toUpperCase()
      : (mentioned.find(({ text }) => text === token)?.written ?? token);
  return {
    pegs: names.tokens.map(nameOf) as [string, string, string],
    ordered: names.ordered,
    bare: false,
    score: scoreOf(pairs.map(({ first, second }) => [first.text, second.text])),
    read,
  };
}

const separatorsIn = (marks: string): string => (marks.match(SEPARATOR) ?? []).join("");

/** Where no word says "disk": the one number that most moves have and that does not count the steps. */
function unlabelledDiskSlot(pairs: readonly Pair[], amountsAreDisks: boolean): string | undefined {
  const fields = pairs.flatMap((pair) => pair.fields);
  if (fields.filter(({ label }) => label === "disk").length * 3 >= pairs.length * 2) return undefined;
  const open = fields.filter(({ label }) => label === undefined || (label === "amount" && amountsAreDisks));
  const valuesIn = (slot: string): number[] =>
    open.filter((field: Field) => field.slot === slot).map(({ value }) => value);
  const slots = tally(open.map(({ slot }) => slot))
    .filter(([slot, count]) => count * 5 >= pairs.length * 2 && !climbs(valuesIn(slot)))
    .map(([slot]) => slot);
  const varies = (slot: string): boolean => new Set(valuesIn(slot)).size > 1;
  // A column that never changes is a disk only if it is the smallest, named every time.
  return (
    slots.find((slot) => varies(slot) && valuesIn(slot).every((value) => value <= 1000)) ??
    slots.find((slot) => valuesIn(slot).every((value) => value <= 1))
  );
}

/** Whether a line whose pegs do not pair up is a broken move, and not a remark. */
function looksLikeMove(
  { tokens, mentions, tail }: NamedLine,
  line: string,
  usual: ReadonlySet<string>,
  begun: boolean,
): boolean {
  const words = wordsOf(tokens.filter((_, index) => !mentions.includes(index)));
  const strange = words.filter((word) => !usual.has(word) && !TO.has(word));
  if (mentions.length === 0) {
    if (COUNT_FIRST.test(line)) return false;
    if (STRAY_ARROW.test(line) && /^[\p{L}?\d]/u.test(line)) return true;
    if (
      ARROW.test(line) &&
      (words.length > 0 || /^[\d\s.]*[-=]{0,3}[>→]$/.test(line)) &&
      strange.length <= 2 &&
      strange.every((word) => word.length === 1)
    )
      return true;
    return (begun || tokens.some(({ number }) => number)) && resembles(words, usual);
  }
  if (words.length > 1 && words.every((word) => usual.has(word)) && !PEG_CONTENTS.test(line)) return true;
  const byArrow = mentions.some((index) =>
    ARROW.test(`${tokens[index]?.gap} ${tokens[index + 1]?.gap ?? tail}`),
  );
  if (byArrow) return mentions.length !== 3 || begun || strange.length === 0;
  const inOrder =
    mentions.map((index) => tokens[index]?.text).join("") === "abc" && !words.some((word) => TO.has(word));
  if (PEG_CONTENTS.test(line) || COUNT_FIRST.test(line) || (inOrder && (!begun || /\s\s/.test(line))))
    return false;
  if (strange.some((word) => WHOLE_TOWER.has(word) || DISKS.has(word))) return false;
  if (usual.size > 2 && [...usual].every((word) => words.includes(word))) return true;
  const aimed = mentions.some(
    (index) =>
      [FROM, TO].some((side) => side.has(tokens[index - 1]?.text ?? "")) && tokens[index - 1]?.text !== "on",
  );
  return (
    strange.length <= (begun || words.length > strange.length || strange[0]?.length === 1 ? 1 : 0) ||
    resembles(words, usual) ||
    (begun && aimed)
  );
}
