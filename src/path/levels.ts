import type { Peg, Position } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Rules, type RulesId, rulesNamed, statedId } from "../puzzle/rule-sets.ts";
import type { Plan, Topic } from "./questions.ts";
import type { TileTask } from "./tiles.ts";

interface Common {
  /** A hand shows the first thing to do. */
  readonly hand?: boolean;
  /** A check's miss on one of these leads back here. */
  readonly teaches?: readonly Topic[];
}

/** Played on the board, until every disk is on one peg. */
export interface BoardLevel extends Common {
  readonly kind: "board";
  readonly from: Position;
  readonly to: Peg;
  readonly rules?: Rules;
  /** The largest disk is the elephant. With `alone`, the level is won once that is in the fridge. */
  readonly elephant?: "alone" | "first";
  /** It has the bundle tool. Bundles up to this size move themselves, if the child has mastered them. */
  readonly known?: number;
}

/** A check has fresh questions each time, gives no help, and ends at a miss. */
export interface QuestionLevel extends Common {
  readonly kind: "questions" | "check";
  readonly plan: Plan;
}

export interface TileLevel extends Common, TileTask {
  readonly kind: "tiles";
}

const board = (from: string, to: Peg, more: Partial<BoardLevel> = {}): BoardLevel => ({
  kind: "board",
  from: from as Position,
  to,
  ...more,
});
const alone = (from: string, to: Peg, more: Common = {}): BoardLevel =>
  board(from, to, { elephant: "alone", ...more });
const bundles = (from: string, to: Peg, known: number, more: Common = {}): BoardLevel =>
  board(from, to, { elephant: "first", known, ...more });
const under = (id: RulesId, level: BoardLevel): BoardLevel => ({ ...level, rules: rulesNamed(id) });
const ask = (topic: Topic, ...sizes: number[]): QuestionLevel => ({
  kind: "questions",
  plan: sizes.map((disks) => [topic, disks]),
  teaches: [topic],
});
const check = (...plan: Plan): QuestionLevel => ({ kind: "check", plan });
const tiles = (sizes: number[], to: Peg, cap: number, more: Partial<TileLevel> = {}): TileLevel => ({
  kind: "tiles",
  sizes,
  to,
  cap,
  cargoes: [1],
  ...more,
});

/** Saved progress goes by these ids, so one never changes. Links go by the order. */
const PATH = {
  moves: {
    "one-disk": board("A", "C", { hand: true }),
    "any-way": board("C", "B", { hand: true }),
    "small-on-large": board("AC", "C"),
    "large-first": board("BA", "C", { teaches: ["lands"] }),
    "make-room": board("AA", "C", { hand: true, teaches: ["room"] }),
    "room-again": board("CC", "B"),
    "three-disks": board("ABC", "C", { teaches: ["who-first"] }),
    "largest-stays": board("BBA", "A"),
    "four-moves": board("CCA", "B"),
    "moves-check": check(
      ["lands", 3],
      ["who-first", 3],
      ["room", 2],
      ["who-first", 4],
      ["room", 3],
      ["lands", 4],
      ["who-first", 3],
    ),
  },
  elephant: {
    fridge: alone("BBA", "C", { hand: true }),
    "on-its-back": alone("AA", "C"),
    "fridge-full": alone("CBA", "C"),
    "in-way": { ...ask("in-way", 3, 3, 4), hand: true },
    wait: { ...ask("wait", 2, 3, 3), hand: true },
    "two-in-way": alone("AAA", "C"),
    "other-fridge": alone("CCC", "B"),
    "close-door": board("BBB", "A", { elephant: "first" }),
    "large-elephant": alone("CCAB", "C"),
    "elephant-check": check(
      ["in-way", 4],
      ["wait", 4],
      ["in-way", 5],
      ["wait", 5],
      ["wait", 6],
      ["in-way", 6],
      ["wait", 4],
    ),
  },
  bundles: {
    wrap: bundles("AAA", "C", 1, { hand: true, teaches: ["size"] }),
    "moves-itself": bundles("CCC", "B", 2, { teaches: ["bundle"] }),
    "zoom-three": bundles("AAAA", "C", 2, { teaches: ["inner"] }),
    "four-alone": bundles("BBBB", "A", 3),
    "zoom-twice": bundles("CCCCC", "A", 2),
    six: bundles("AAAAAA", "B", 4),
    seven: bundles("BBBBBBB", "C", 5),
    mixed: bundles("BBCA", "C", 3, { teaches: ["mixed"] }),
    "mixed-tall": bundles("AAACBC", "A", 5),
    "bundles-check": check(
      ["size", 4, 5],
      ["bundle", 5],
      ["inner", 4],
      ["size", 6, 7],
      ["mixed", 5],
      ["inner", 6],
    ),
  },
  next: {
    "first-goal": { ...ask("first-goal", 3, 4, 4), hand: true },
    "later-goal": ask("later-goal", 3, 4, 3, 4),
    "inner-goal": ask("inner-goal", 3, 3, 4),
    "first-move": ask("first-move", 2, 3, 4),
    waits: ask("waits", 3, 3, 4),
    "waits-deeper": ask("waits", 4, 5, 5),
    sum: ask("sum", 2, 3, 4),
    count: ask("count", 3, 4, 5),
    "next-check": check(
      ["first-goal", 5],
      ["later-goal", 5],
      ["inner-goal", 5],
      ["waits", 4],
      ["count", 5, 6, 7],
    ),
  },
  // The goals change sides, so that each list of moves begins with the one before.
  tiles: {
    "one-tile": tiles([1], "B", 1, { hand: true }),
    "three-tiles": tiles([2], "C", 3),
    "seven-tiles": tiles([3], "B", 7),
    "move-two": tiles([3], "B", 3, { cargoes: [1, 2], teaches: ["named-tile"] }),
    "move-three": tiles([4], "C", 3, { cargoes: [1, 2, 3] }),
    itself: tiles([2, 3, 4, 5], "C", 3, { cargoes: [1, "smaller"], stop: "given", teaches: ["own-tile"] }),
    stop: tiles([1, 2, 3, 4, 5], "C", 3, { cargoes: [1, "smaller"], stop: "chosen" }),
    "tiles-check": check(
      ["named-tile", 3],
      ["named-tile", 4],
      ["own-tile", 4],
      ["named-tile", 5],
      ["own-tile", 6],
    ),
  },
  rules: {
    neighbours: under("adjacent", board("A", "C", { hand: true })),
    "two-neighbours": under("adjacent", board("AA", "C", { elephant: "first" })),
    "five-steps": under("adjacent", bundles("CCC", "A", 2, { teaches: ["neighbours"] })),
    "one-way": under("cyclic", board("B", "A", { hand: true })),
    "one-way-near": under("cyclic", board("AA", "B", { elephant: "first" })),
    "one-way-far": under("cyclic", bundles("AAA", "C", 2, { teaches: ["one-way"] })),
    "fourth-peg": under("four-pegs", board("AAA", "D", { elephant: "first" })),
    split: under("four-pegs", board("AAAA", "D", { elephant: "first" })),
    "rules-check": check(
      ["neighbours", 3],
      ["one-way", 3],
      ["neighbours", 4],
      ["one-way", 4],
      ["neighbours", 5],
      ["one-way", 5],
      ["neighbours", 6],
    ),
  },
};

export type Chapter = keyof typeof PATH;
export type LevelId = { [One in Chapter]: keyof (typeof PATH)[One] }[Chapter];

/** The levels that have an instruction of their own. */
export type InstructedId = {
  [One in Chapter]: {
    [Id in keyof (typeof PATH)[One]]: (typeof PATH)[One][Id] extends QuestionLevel ? never : Id;
  }[keyof (typeof PATH)[One]];
}[Chapter];

interface Place {
  readonly id: LevelId;
  readonly chapter: Chapter;
  /** From 1. */
  readonly number: number;
}
export type Level<Kind = BoardLevel | QuestionLevel | TileLevel> = Kind & Place;

export const CHAPTERS = Object.keys(PATH) as Chapter[];

export const LEVELS: readonly Level[] = CHAPTERS.flatMap((chapter) =>
  Object.entries<BoardLevel | QuestionLevel | TileLevel>(PATH[chapter]).map(([id, level]) => ({
    ...level,
    id: id as LevelId,
    chapter,
  })),
).map((level, index) => ({ ...level, number: index + 1 }));

export const levelNamed = (id: LevelId): Level => LEVELS.find((level) => level.id === id) as Level;
export const levelTeaching = (topic: Topic): Level =>
  LEVELS.find(({ teaches }) => teaches?.includes(topic)) as Level;

/** The level for someone who is lost in a puzzle. */
export function levelHelping({ from: { length: disks }, rules }: Puzzle): Level {
  const own =
    statedId(rules) && LEVELS.find((level) => level.kind === "board" && level.rules === rules && !level.hand);
  return own || levelNamed(disks < 3 ? "make-room" : disks < 4 ? "fridge" : "wrap");
}
