import { groupBy } from "../puzzle/groups.ts";
import { BY_LINK, type Candidate, candidateOf, isPlainMove, UNSURE } from "./candidates.ts";
import { type Columns, columnsOf } from "./columns.ts";
import type { PegNames } from "./peg-names.ts";
import { type Group, repeatsAmong } from "./repeats.ts";
import { type Clause, headerRoles } from "./shapes.ts";
import { type Role, TO } from "./words.ts";

/** How one list writes its moves. */
export interface ListStyle {
  /** The text's own names for the pegs, from A on. */
  readonly pegs: readonly string[];
  readonly hasKnownOrder: boolean;
  /** Moves are nothing but numbers, so a lone number could be what is left of one. */
  readonly isOnlyNumbers: boolean;
  /** No word says which way its disks go. */
  readonly mayBeBackwards: boolean;
  /** Its form is one that we know, so that even a lone move proves something. */
  readonly isPlain: boolean;
  readonly cores: ReadonlySet<string>;
  /** A move in each of its usual shapes, the most usual first. */
  readonly examples: readonly Clause[];
  /** For numbered pegs, the number of peg A. */
  readonly base?: number;
}

/** What the shapes of a text's sample have turned out to be. */
export interface Wording {
  readonly names: PegNames;
  readonly columns: ReadonlyMap<string, Columns | undefined>;
  readonly styles: readonly ListStyle[];
  /** What comes again and again beside the moves: as often as they do, or with two pegs of its own. */
  readonly debugLines: Record<"shapes" | "cores", ReadonlySet<string>>;
  /** Set where disks are named by their sizes, such as 10, 20 and 30. They rise. */
  readonly sizes?: readonly number[];
  readonly moveCount: number;
  /** The one list has too few moves to repeat a shape. */
  readonly isShort: boolean;
  /** A list repeats its shape, and links its pegs. */
  readonly isSure: boolean;
  readonly isAmbiguous: boolean;
}

export function learnWording(clauses: readonly Clause[], names: PegNames): Wording {
  let header: Role[] | undefined;
  const shapes = groupBy(clauses, ({ shape }) => shape);
  const columns = new Map<string, Columns | undefined>();
  const candidates = clauses.flatMap((clause) => {
    header = headerRoles(clause) ?? header;
    if (!columns.has(clause.shape))
      columns.set(clause.shape, columnsOf(shapes.get(clause.shape) as Clause[], names.pegCount, header));
    const own = columns.get(clause.shape);
    return (own && candidateOf(clause, own, own.base, names.pegCount)) ?? [];
  });
  const { lists, commentary, isShort } = repeatsAmong(candidates);
  const moves = lists.flatMap(({ members }) => members.map(({ clause }) => clause));
  const styles = lists.map((list) => styleOf(list, names));
  // A shape seen once has too few values to say which of its bare numbers are pegs, so it goes by its list.
  for (const { shape, core, slots } of moves) {
    const { examples } = styles.find(({ cores }) => cores.has(core)) as ListStyle;
    const [usual] = examples;
    const isBare = slots.every(({ role, isNumber }) => isNumber && !role);
    if (isBare && usual?.core === core && examples.every((one) => one.shape !== shape))
      columns.set(shape, columns.get(usual.shape));
  }
  const isAmbiguous = !isShort && moves.some(({ shape }) => columns.get(shape)?.isAmbiguous);
  const frequent = [...shapes].filter(([, { length }]) => length > 1 && length * 2 >= moves.length);
  const debugLines = {
    shapes: new Set(frequent.map(([shape]) => shape)),
    cores: new Set(commentary.map(({ example }) => example.core)),
  };
  const isSure = !isShort && lists[0]?.rank === BY_LINK;
  const sizes = sizesAmong(lists.flatMap(({ members }) => members));
  return { names, columns, styles, debugLines, sizes, moveCount: moves.length, isShort, isSure, isAmbiguous };
}

/** Numbers that follow one another are never sizes: 2, 3 and 4 show that disk 1 was left out. */
function sizesAmong(moves: readonly Candidate[]): number[] | undefined {
  const named = [...new Set(moves.map(({ move }) => move.disk))]
    .filter((disk) => disk >= 0)
    .sort((one, other) => one - other);
  const gaps = named.slice(1).map((disk, index) => disk - (named[index] as number));
  // Of a 1 and one other number, the other is more likely a slip.
  return gaps.length > Number((named[0] as number) <= 1) && !gaps.includes(1) ? named : undefined;
}

function styleOf({ members }: Group, names: PegNames): ListStyle {
  const shapes = [...groupBy(members, ({ clause }) => clause.shape).values()].sort(
    (one, other) => other.length - one.length,
  );
  const repeated = shapes.filter(({ length }) => length > 1);
  // Typed by hand, a list may repeat its core and little else.
  const usual = (repeated.flat().length * 2 > members.length ? repeated : shapes).map(
    ([one]) => one as Candidate,
  );
  const { clause, columns } = usual[0] as Candidate;
  const { base } = columns;
  const written = members.flatMap((one) => one.clause.pegNames);
  function nameOf(word = "(D)"): string {
    if (word === "丁" && !names.words.includes("甲")) return "(D)";
    return word.length === 1
      ? word.toUpperCase()
      : (written.find(({ text }) => text === word)?.written ?? word);
  }
  return {
    pegs: Array.from({ length: names.pegCount }, (_, peg) =>
      base === undefined ? nameOf(names.words[peg]) : String(base + peg),
    ),
    hasKnownOrder: base !== undefined || names.hasKnownOrder,
    isOnlyNumbers: base !== undefined && clause.words.every((word) => TO.has(word)),
    mayBeBackwards: members.every(({ direction }) => direction === UNSURE),
    isPlain: members.slice(0, 2).every(isPlainMove),
    cores: new Set(members.map((one) => one.clause.core)),
    examples: usual.map((one) => one.clause),
    base,
  };
}
