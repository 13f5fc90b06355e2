import type { JSX } from "preact";
import type { BoardProps } from "../../board/Board.tsx";
import type { Messages } from "../../i18n/define.ts";
import type { Lang } from "../../i18n/lang.ts";
import type { Hop, Peg, Position } from "../../puzzle/position.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import type { Link } from "../links/link.ts";

/** What a try on the board leads to. Without `position` the disk goes back. */
export interface Reply {
  readonly position?: Position;
  readonly done?: boolean;
  /** The kind word for a wrong try. */
  readonly wrong?: string;
  readonly clash?: readonly number[];
}

export interface Option {
  readonly label: string;
  /** Why it is not the answer; absent on the right one. */
  readonly wrong?: string;
}

/** What the learner does to get past a sentence. */
export type Ask =
  | { readonly kind: "move"; readonly judge: (position: Position, hop: Hop) => Reply }
  | { readonly kind: "peg"; readonly answer: Peg; readonly wrong: (peg: Peg) => string }
  | { readonly kind: "choice"; readonly options: readonly Option[] }
  | { readonly kind: "next"; readonly label?: string }
  | { readonly kind: "end"; readonly onward?: Link & { readonly label: string } };

/** One sentence of a lesson, with all that is on screen for it, so that a lesson can resume at any. */
export interface Beat {
  readonly say: string;
  readonly ask: Ask;
  readonly board: Omit<BoardProps, "input">;
  /** Moves that the board plays out first, ending at `board.position`. */
  readonly demo?: Timeline;
  /** Said while the demo plays, where `say` is true only after it. */
  readonly during?: string;
  /** The picture beside the board. */
  readonly figure: JSX.Element;
  /** A picture in the board's place. */
  readonly scene?: JSX.Element;
  /** The lesson passes over it, unless the learner asks for the extra part. */
  readonly optional?: boolean;
  /** Names the extra part that lies just before it. */
  readonly offers?: string;
}

export interface Lesson {
  /** Names its saved progress, so it never changes. */
  readonly id: string;
  readonly text: Messages<{ readonly title: string; readonly summary: string }>;
  readonly cover: JSX.Element;
  readonly beats: (lang: Lang, round: number) => Beat[];
}

export const NEXT: Ask = { kind: "next" };

/** The beat one further on, or back. From outside the extra part, that is passed over. */
export function beatBeside(
  beats: readonly Beat[],
  index: number,
  by: 1 | -1,
  skipping = !beats[index]?.optional,
): number {
  return skipping && beats[index + by]?.optional ? beatBeside(beats, index + by, by, true) : index + by;
}
