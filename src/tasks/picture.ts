import type { Messages } from "../i18n/define.ts";
import type { JudgedReport } from "../judge/report.ts";
import type { Peg } from "../puzzle/position.ts";
import type { Rules } from "../puzzle/rule-sets.ts";
import type { Timeline } from "../puzzle/timeline.ts";
import type { Guides, TurtleEffect } from "../turtle/effect.ts";

export interface BoardPicture {
  readonly kind: "board";
  /** The legal moves. */
  readonly timeline: Timeline;
  readonly rules: Rules;
  readonly goal: Peg | undefined;
  /** The illegal move that follows them. */
  readonly fault?: { readonly move: NonNullable<JudgedReport["illegal"]>; readonly says: Messages<string> };
}

export interface DrawingPicture {
  readonly kind: "drawing";
  readonly effects: readonly TurtleEffect[];
  readonly guides?: Guides;
}

/** What a task shows beside its trace. Each kind has a fold of effects, and a view in `app/code/pictures/`. */
export type Picture = BoardPicture | DrawingPicture;
