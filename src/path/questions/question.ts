import type { Goal } from "../../puzzle/bundle.ts";
import type { Peg, Position } from "../../puzzle/position.ts";
import type { Random } from "../../puzzle/random.ts";
import type { Rules } from "../../puzzle/rule-sets.ts";
import type { Sketch } from "../sketch.ts";
import type { Card } from "../studio/card.ts";
import type { Tile } from "../tiles.ts";

export type TowerTopic =
  | "lands"
  | "room"
  | "in-way"
  | "wait"
  | "bundle"
  | "inner"
  | "mixed"
  | "first-goal"
  | "later-goal"
  | "inner-goal"
  | "first-move"
  | "waits"
  | "sum"
  | "count"
  | "named-tile"
  | "own-tile"
  | "goes-on"
  | "neighbours"
  | "one-way";

export type Topic = TowerTopic | "dolls" | "sweets" | "which-card" | "leaves";

/** What to ask, and how large. Where the size gives the answer, one of several is drawn. */
export interface Asked {
  readonly topic: Topic;
  readonly sizes: readonly number[];
}

export type Answer =
  Peg | number | { readonly sketch: Sketch } | (Tile & { readonly isCall?: boolean }) | Card;

export interface Choice {
  /** Pegs are tapped on the board. */
  readonly options: readonly Answer[];
  readonly right: Answer;
}

export interface TowerQuestion extends Choice {
  readonly topic: TowerTopic;
  readonly position: Position;
  /** What the board shows once it is answered. */
  readonly after: Position;
  readonly rules?: Rules;
  readonly goal?: Peg;
  /** The goal of a larger puzzle that waits for this one. */
  readonly waiting?: Goal;
  /** The largest disk is the elephant. With `alone`, only it has a goal. */
  readonly elephant?: "alone" | "first";
  /** It is about the smallest so many disks, or about one. */
  readonly bundle?: number;
  readonly disk?: number;
  /** It asks for a disk, and not for a place. Its peg stands for it. */
  readonly who?: boolean;
  /** A program with one tile missing. */
  readonly tiles?: readonly (Tile | null)[];
  /** A run of the block from this peg, and the step of it at which a card has just finished. */
  readonly run?: { readonly from: Peg; readonly step: bigint };
}

/** A doll, with what it adds and what the closed doll inside it has answered. */
export interface DollQuestion extends Choice {
  readonly topic: "dolls" | "sweets";
  readonly own: number;
  readonly inside: number;
}

export interface TreeQuestion extends Choice {
  readonly topic: "which-card" | "leaves";
  readonly card: Card;
}

export type Question = TowerQuestion | DollQuestion | TreeQuestion;

export const shuffle = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);

export const among = (random: Random, right: Answer, ...wrong: Answer[]): Choice => ({
  right,
  options: shuffle(random, [right, ...wrong]),
});

/** A number among three wrong ones: first the usual slips, and then its neighbours. */
export function amongNumbers(random: Random, right: number, ...slips: number[]): Choice {
  const near = shuffle(random, [right - 1, right + 1, right + 2, right - 2, right + 3]);
  const wrong = [...new Set([...shuffle(random, slips).slice(0, 2), ...near])].filter(
    (one) => one > 0 && one !== right,
  );
  return among(random, right, ...wrong.slice(0, 3));
}
