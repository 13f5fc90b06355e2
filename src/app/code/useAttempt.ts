import { useEffect, useRef, useState } from "preact/hooks";
import type { Attempt } from "../../marking/attempt.ts";
import { NoRun, type Obstacle } from "../../runner/sandbox.ts";

export type Status =
  | { readonly kind: "idle" }
  | { readonly kind: "busy"; readonly loading?: boolean; readonly progress?: number }
  | { readonly kind: "refused"; readonly why: Obstacle | "unreadable-file" }
  /** `lines` is the program as it was run, which later edits do not change. */
  | {
      readonly kind: "done";
      readonly attempt: Attempt;
      readonly lines?: readonly string[];
      readonly serial: number;
    };

type Work = (
  tell: (progress: number | undefined, loading?: boolean) => void,
  signal: AbortSignal,
) => Promise<Attempt>;

export interface Attempts {
  readonly status: Status;
  readonly start: (work: Work, lines?: readonly string[]) => void;
  readonly stop: () => void;
}

/** One run at a time. A run that was stopped or replaced has nothing more to say. */
export function useAttempt(): Attempts {
  const [status, setStatus] = useState<Status>({ kind: "idle" });
  const current = useRef({ controller: new AbortController(), serial: 0 }).current;
  useEffect(() => () => current.controller.abort(), [current]);

  return {
    status,
    start(work, lines) {
      current.controller.abort();
      current.controller = new AbortController();
      const { signal } = current.controller;
      const show = (next: Status): void => {
        if (!signal.aborted) setStatus(next);
      };
      show({ kind: "busy" });
      work((progress, loading) => show({ kind: "busy", progress, loading }), signal).then(
        (attempt) => show({ kind: "done", attempt, lines, serial: ++current.serial }),
        (error: unknown) => {
          if (!(error instanceof NoRun || error instanceof DOMException)) throw error;
          show({ kind: "refused", why: error instanceof NoRun ? error.obstacle : "unreadable-file" });
        },
      );
    },
    stop() {
      current.controller.abort();
      setStatus({ kind: "refused", why: "stopped" });
    },
  };
}
