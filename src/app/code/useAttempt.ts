import { useEffect, useRef, useState } from "preact/hooks";
import type { Attempt } from "../../marking/attempt.ts";
import { NoRun, type Obstacle } from "../../runner/no-run.ts";

export type Status =
  | { readonly kind: "idle" }
  | { readonly kind: "busy"; readonly loading?: boolean; readonly progress?: number }
  | { readonly kind: "refused"; readonly why: Obstacle | "changed-file" }
  /** `lines` is the program as it was run, which later edits do not change. */
  | {
      readonly kind: "done";
      readonly attempt: Attempt;
      readonly lines?: readonly string[];
      readonly serial: number;
      readonly subject: string;
      /** What it judged is no longer what is on screen. */
      readonly old?: boolean;
    };

type Work = (
  tell: (progress: number | undefined, loading?: boolean) => void,
  signal: AbortSignal,
) => Promise<Attempt>;

export interface Attempts {
  readonly status: Status;
  /** `subject` is given where it changes with this very start. */
  readonly start: (work: Work, lines?: readonly string[], subject?: string) => void;
  readonly stop: () => void;
}

/** One run at a time. A run that was stopped or replaced has nothing more to say. `now` stands for all that a verdict depends on. */
export function useAttempt(now: string): Attempts {
  const [status, setStatus] = useState<Status>({ kind: "idle" });
  const current = useRef({ controller: new AbortController(), serial: 0 }).current;
  useEffect(() => () => current.controller.abort(), [current]);

  const old = status.kind === "done" && status.subject !== now;
  return {
    status: old ? { ...status, old } : status,
    start(work, lines, subject = now) {
      current.controller.abort();
      current.controller = new AbortController();
      const { signal } = current.controller;
      const show = (next: Status): void => {
        if (!signal.aborted) setStatus(next);
      };
      show({ kind: "busy" });
      work((progress, loading) => show({ kind: "busy", progress, loading }), signal).then(
        (attempt) => show({ kind: "done", attempt, lines, subject, serial: ++current.serial }),
        (error: unknown) => {
          if (!(error instanceof NoRun || error instanceof DOMException)) throw error;
          show({ kind: "refused", why: error instanceof NoRun ? error.obstacle : "changed-file" });
        },
      );
    },
    stop() {
      current.controller.abort();
      setStatus({ kind: "refused", why: "stopped" });
    },
  };
}
