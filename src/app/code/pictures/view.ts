import type { ComponentChildren, JSX } from "preact";
import type { Timeline } from "../../../puzzle/timeline.ts";
import type { TraceView } from "../../../views/debugger/view.ts";
import type { Replay } from "../../../views/viewer/useReplay.ts";
import type { Subject } from "../../export/subject.ts";
import type { RunToSave } from "../../run-page/saved-run.ts";

/** How Code shows one picture. `faultAt` is the step at which its fault shows, if it has one. */
export interface PictureView {
  /** Said in its place, where it cannot be shown. */
  readonly whyNot?: string;
  /** For a picture that is played move by move. Any other follows the steps of its trace. */
  readonly timeline?: Timeline;
  /** It needs most of the room, and a tap on a call shows all that the call adds to it. */
  readonly isLarge?: boolean;
  readonly words?: TraceView["words"];
  /** Before a run. */
  still(): JSX.Element;
  at(replay: Replay, faultAt: bigint, tools: ComponentChildren): JSX.Element;
  /** What Save offers of it. */
  saved(replay: Replay, faultAt: bigint): Omit<Subject, "trace" | "step">;
  /** What a saved page needs of it, besides the run. */
  readonly forPage: Pick<RunToSave, "board" | "drawing">;
}
