// What the page and an engine's worker say to each other.
import type { Obstacle } from "./no-run.ts";
import type { PackedRun } from "./packed-run.ts";
import type { Job, Run } from "./run.ts";

/** What outlives a worker that has to be ended. */
export type Progress = Partial<Pick<Run, "output" | "answers" | "longLoop" | "tested">> & {
  /** It draws, or has many steps and no data, so it is likely to be shown before its detail. */
  readonly isLong?: boolean;
  /** The engine does work of its own, for which the program's clock stands. It is told as undefined once that is done. */
  readonly busy?: "compiling" | "loading";
};

/**
 * What a worker starts from: the engine's files, or what an earlier worker made of them. They are not Blobs, which
 * a worker cannot read in WebKit when the page is a file.
 */
export type Supplies = Readonly<Record<string, ArrayBuffer | WebAssembly.Module>>;

/**
 * After a run, a `clean` engine can run its program again, and a `renewable` one can also be put back as it began, for
 * another program. A `used` one still holds something of the run.
 */
export type EngineState = "renewable" | "clean" | "used" | "broken";

export type ToWorker =
  | { readonly type: "boot"; readonly supplies: Supplies }
  | { readonly type: "run"; readonly job: Job; readonly renews: boolean };

export type FromWorker =
  | { readonly type: "ready"; readonly supplies?: Supplies }
  | { readonly type: "no-run"; readonly obstacle: Obstacle }
  | { readonly type: "progress"; readonly progress: Progress }
  /** Sent the moment the run is over, in case the engine never gives control back. */
  | { readonly type: "result"; readonly run: PackedRun }
  | { readonly type: "free"; readonly engine: EngineState; readonly supplies?: Supplies };
