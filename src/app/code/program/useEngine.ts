import { useEffect, useMemo } from "preact/hooks";
import type { Language } from "../../../runner/language.ts";
import type { Job, Run } from "../../../runner/run.ts";
import { needsDownload, Sandbox } from "../../../runner/sandbox.ts";
import type { Marked } from "../../../tasks/marked.ts";
import type { Work } from "../useMarking.ts";

export interface Engine {
  /** The learner types, so a run is likely. */
  warm(): void;
  /** The work of one press of Run, which may run the program many times. */
  marking(
    mark: (run: (job: Job) => Promise<Run>, showEarly: (outcome: Marked) => void) => Promise<Marked>,
  ): Work;
}

const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

function engineOf(sandbox: Sandbox, language: Language): Engine {
  // Once a stop, so that a download that fails is not tried again at each key.
  let mayWarm = true;
  let isRunning = false;
  return {
    async warm() {
      if (!mayWarm) return;
      mayWarm = false;
      // A compiler is downloaded only for a press of Run.
      const isCostly = language.download ? await needsDownload(language) : savesData();
      if (!isCostly && !isRunning) sandbox.prepare();
    },
    marking: (mark) => async (tell, signal, showEarly) => {
      function stop(): void {
        sandbox.stop();
        mayWarm = true;
      }
      [mayWarm, isRunning] = [false, true];
      signal.addEventListener("abort", stop);
      sandbox.freshen();
      try {
        const made = await mark(
          (job) => sandbox.run(job, (part) => tell(part, part !== undefined)),
          showEarly,
        );
        if (!signal.aborted) sandbox.prepare();
        return made;
      } finally {
        isRunning = false;
        signal.removeEventListener("abort", stop);
      }
    },
  };
}

/** One language's engine, kept clean and ready for as long as the component lives. */
export function useEngine(language: Language): Engine {
  const sandbox = useMemo(() => new Sandbox(language), [language]);
  useEffect(() => () => sandbox.stop(), [sandbox]);
  return useMemo(() => engineOf(sandbox, language), [sandbox]);
}
