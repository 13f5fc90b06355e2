import type { BoardProps } from "../../board/Board.tsx";
import type { Timeline } from "../../puzzle/timeline.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Drawing } from "../../turtle/drawing.ts";
import type { Guides } from "../../turtle/effect.ts";
import type { Scene } from "../../views/debugger/data/scene.ts";

export type BoardState = Pick<BoardProps, "position" | "rules" | "goal" | "roles" | "marks">;

/** What a screen shows, as far as it can be saved. */
export interface Subject {
  readonly trace?: Trace;
  /** The trace's step. By default, the one that makes the last move. */
  readonly step?: bigint;
  /** The data at the cursor, and the program with its running line. */
  readonly scene?: Scene;
  readonly code?: { readonly lines: readonly string[]; readonly line?: number };
  /** The turtle's picture, after `count` of its effects. */
  readonly drawn?: {
    readonly drawing: Drawing;
    readonly guides?: Guides;
    readonly count: number;
    readonly byDepth: boolean;
  };
  readonly moves?: {
    readonly timeline: Timeline;
    readonly cursor: bigint;
    readonly board: BoardState;
    /** By default, the move's number. */
    readonly caption?: string;
    /** The illegal move that follows the timeline. */
    readonly fault?: { readonly board: BoardState; readonly says: string };
  };
}
