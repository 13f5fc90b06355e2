import type { JSX } from "preact";
import type { Marks } from "../../board/Scene.tsx";
import type { Lang } from "../../i18n/lang.ts";
import type { Position } from "../../puzzle/position.ts";
import type { BadSize } from "../../puzzle/puzzle.ts";
import type { Solver } from "../../puzzle/solvers/solver.ts";

export interface Advice {
  readonly text: string;
  readonly bad?: boolean;
  readonly marks?: Marks;
  /** A hint, as pictures. */
  readonly pictures?: JSX.Element;
  /** The player is offered a level of the trail. */
  readonly stuck?: boolean;
}

/** Words one of a hint's three stages. It comes with the hint, since the first move needs none. */
export type Hinter = (
  solver: Solver,
  position: Position,
  goal: Position,
  stage: number,
  lang: Lang,
) => Advice;

/** What Play is saying or doing just now. None of it is saved. */
export type Moment =
  | { readonly kind: "quiet" | "paused" | "record" | "wrapped" | "load-failed" }
  | { readonly kind: "bad-size"; readonly error: BadSize }
  | { readonly kind: "hint"; readonly stage: number; readonly hinter: Hinter }
  | {
      readonly kind: "solving";
      readonly beatMs: number;
      /** Where a bundle is going, without the larger disks. */
      readonly only?: Position;
    };
