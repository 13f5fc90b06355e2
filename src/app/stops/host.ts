import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { BoardInput } from "../../board/useHand.ts";
import type { Action, Go, Phase } from "../../path/go.ts";
import type { Stop } from "../../path/trail.ts";
import { sound } from "../sound.ts";

/** What a beat has to show. Its host lays that out: for one child, or for a whiteboard. */
export interface FrameProps {
  readonly class?: string;
  /** Changes when the same controls come to ask something else. */
  readonly turn?: number;
  /** The goal, or the program. */
  readonly status?: ComponentChildren;
  /** The picture. */
  readonly children: ComponentChildren;
  readonly sentence: string;
  readonly isBad?: boolean;
  /** Read aloud after the sentence. */
  readonly options?: readonly string[];
  /** Stays when the beat is over, above the way on. */
  readonly steps?: ComponentChildren;
  /** Gives way to the way on, once the beat is over. */
  readonly controls?: ComponentChildren;
  /** The beat is over, but that is still being shown. */
  readonly isShowing?: boolean;
}

export interface StopHost {
  readonly stop: Stop;
  readonly go: Go;
  readonly phase: Phase;
  readonly send: (action: Action) => void;
  readonly Frame: ComponentType<FrameProps>;
}

export const HostContext = createContext<StopHost | undefined>(undefined);
export const useHost = (): StopHost => useContext(HostContext) as StopHost;

/** A value that holds only until the go changes. */
export function useMoment<Moment>(): [Moment | undefined, (moment: Moment | undefined) => void] {
  const { go } = useHost();
  const at = JSON.stringify([go.beat, go.acts, go.program, go.card]);
  const [held, hold] = useState<{ at: string; moment: Moment | undefined } | undefined>(undefined);
  // Otherwise Undo would bring it back with the state that it belonged to.
  useLayoutEffect(() => hold((now) => (now?.at === at ? now : undefined)), [at]);
  return [held?.at === at ? held.moment : undefined, (moment) => hold({ at, moment })];
}

/** For a board that is not played now: a touch on it is answered, and never ignored. */
export function answeredBy(onTouch: () => void): BoardInput {
  function answer(): void {
    sound("lift");
    onTouch();
  }
  return { lifts: [], onHop: answer, onEmpty: answer, onStray: answer };
}
