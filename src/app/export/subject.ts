import type { BoardProps } from "../../board/Board.tsx";
import type { Timeline } from "../../puzzle/timeline.ts";
import type { Trace } from "../../trace/trace.ts";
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
