// What a stop of the trail is made of. `trail.ts` lists the stops, and `go.ts` plays one.
import type { Peg, Position } from "../puzzle/position.ts";
import type { Rules } from "../puzzle/rule-sets.ts";
import type { Asked, Topic } from "./questions/question.ts";
import type { Card, Tool } from "./studio/card.ts";
import type { Program, TileTask } from "./tiles.ts";

/** Played on the board, until every disk is on one peg. */
export interface BoardBeat {
  readonly kind: "board";
  readonly from: Position;
  readonly to: Peg;
  readonly rules?: Rules;
  /** The largest disk is the elephant. With `alone`, the beat is over once that is in the fridge. */
  readonly elephant?: "alone" | "first";
  /** It has the bundle tool, and bundles up to this size move themselves. */
  readonly known?: number;
  /** The bundle is one piece from the start, and is carried like a disk. */
  readonly isCarried?: boolean;
}

/** Its question is drawn afresh for each go. */
export interface QuestionBeat extends Asked {
  readonly kind: "question";
}

export interface TileBeat extends TileTask {
  readonly kind: "tiles";
  /** What lies in the slots at first. */
  readonly first: Program;
}

/** A block that uses itself, to step through. */
export interface BlockBeat {
  readonly kind: "block";
  readonly disks: number;
}

/** Nesting dolls, outermost first, each with what it adds to the answer. */
export interface DollBeat {
  readonly kind: "dolls";
  readonly adds: readonly number[];
  /** What is counted: the dolls, or their sweets. */
  readonly hasSweets?: boolean;
  /** The child gives each answer on the way back. */
  readonly asks?: boolean;
}

/** A card to change until it is like `target`, and then to grow. With no target, it is the child's own to plant. */
export interface CardBeat {
  readonly kind: "card";
  readonly first: Card;
  readonly target?: Card;
}

/** A card's growth, to step through. */
export interface GrowthBeat {
  readonly kind: "growth";
  readonly card: Card;
}

export interface TellBeat {
  readonly kind: "tell";
  readonly picture: "fridge" | "temple" | "doubling" | "monks";
}

/** One picture, one sentence, and one answer to wait for. With `hand`, a hand shows a control that is new. */
export type Beat = { readonly hand?: boolean } & (
  | BoardBeat
  | QuestionBeat
  | TileBeat
  | BlockBeat
  | DollBeat
  | CardBeat
  | GrowthBeat
  | TellBeat
);

export interface StopPlan {
  /** A test gives no help, and ends at a miss. */
  readonly kind: "board" | "story" | "question" | "tiles" | "drawing" | "test";
  readonly beats: readonly Beat[];
  readonly world?: "dolls" | "tree";
  /** A test's miss on one of these leads back here. */
  readonly teaches?: readonly Topic[];
  /** The studio has this tool once the stop is finished. */
  readonly gives?: Tool;
}
