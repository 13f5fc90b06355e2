import { useEffect, useRef, useState } from "preact/hooks";
import { NoRun, type Obstacle } from "../../runner/no-run.ts";
import type { Marked } from "../../tasks/marked.ts";

export interface Done {
  readonly kind: "done";
  readonly outcome: Marked;
  /** The program as it was run, which later edits do not change. */
  readonly lines?: readonly string[];
  readonly subject: string;
  /** What it judged is no longer what is on screen. */
  readonly old?: boolean;
  /** Its lines and data are still to come. */
  readonly isEarly?: boolean;
}

export type Status =
  | { readonly kind: "idle" }
  | { readonly kind: "busy"; readonly loading?: boolean; readonly progress?: number }
  | { readonly kind: "refused"; readonly why: Obstacle | "changed-file" }
  | Done;

/** `showEarly` is for an outcome that is worth seeing while the work adds to it. */
export type Work = (
  tell: (progress: number | undefined, loading?: boolean) => void,
  signal: AbortSignal,
  showEarly: (outcome: Marked) => void,
) => Promise<Marked>;

interface Marking {
  readonly status: Status;
  readonly done: Done | undefined;
  /** `subject` is given where it changes with this very start. */
  readonly start: (work: Work, lines?: readonly string[], subject?: string) => void;
  readonly stop: () => void;
}

/** One run at a time. A run that was stopped or replaced has nothing more to say. `now` stands for all that a verdict depends on. */
export function useMarking(now: string): Marking {
  const [status, setStatus] = useState<Status>({ kind: "idle" });
  const current = useRef({ controller: new AbortController() }).current;
  useEffect(() => () => current.controller.abort(), [current]);

  const done = status.kind === "done" ? { ...status, old: status.subject !== now } : undefined;
  return {
    status: done ?? status,
    done,
    start(work, lines, subject = now) {
      current.controller.abort();
      current.controller = new AbortController();
      const { signal } = current.controller;
      const show = (next: Status): void => {
        if (!signal.aborted) setStatus(next);
      };
      show({ kind: "busy" });
      let shown: Marked | undefined;
      function finish(outcome: Marked, isEarly?: boolean): void {
        shown = outcome;
        show({ kind: "done", outcome, lines, subject, isEarly });
      }
      work(
        (progress, loading) => shown || show({ kind: "busy", progress, loading }),
        signal,
        (early) => finish(early, true),
      ).then(finish, (error: unknown) => {
        if (!(error instanceof NoRun || error instanceof DOMException)) throw error;
        if (shown) finish(shown);
        else show({ kind: "refused", why: error instanceof NoRun ? error.obstacle : "changed-file" });
      });
    },
    stop() {
      current.controller.abort();
      setStatus({ kind: "refused", why: "stopped" });
    },
  };
}
