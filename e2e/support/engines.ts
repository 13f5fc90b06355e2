// The real sandbox and the real engines, with this process standing in for the worker.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { loadPyodide } from "pyodide";
import { markTask } from "../../src/marking/mark-task.ts";
import { answering } from "../../src/runner/engine.ts";
import { bootQuickJs } from "../../src/runner/javascript/engine.ts";
import { pythonEngine } from "../../src/runner/python/engine.ts";
import { LIMITS } from "../../src/runner/run.ts";
import { Sandbox } from "../../src/runner/sandbox.ts";

const QUICKJS = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");

const BOOTS = {
  javascript: () => bootQuickJs(readFileSync(QUICKJS)),
  python: async () => pythonEngine(await loadPyodide({ jsglobals: Object.create(null) })),
};

function workerFor(boot) {
  const answer = answering(boot, (data) => worker.onmessage({ data }));
  const worker = {
    terminate() {},
    postMessage(message) {
      // The timeout ends an endless program as `terminate` would; the sandbox's watchdog then reports it.
      try {
        runInNewContext("answer(message)", { answer, message }, { timeout: (LIMITS.seconds + 1) * 1000 });
      } catch (error) {
        if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      }
    },
  };
  return worker;
}

const sandboxes = {};

/** Runs one program, with the answers to its questions. */
export function runner(language, code, effects = true) {
  sandboxes[language] ??= new Sandbox(async () => ({
    source: { files: [], createWorker: () => workerFor(BOOTS[language]) },
  }));
  sandboxes[language].freshen();
  return (answers = [], test) => sandboxes[language].run({ code, answers, effects, test }, () => {});
}

export const programOf = (language, code) => ({ lines: code.split("\n"), run: runner(language, code) });

export function markedAs(task, language, code) {
  const run = runner(language, code, task === "hanoi");
  return markTask({ task, code, disks: 3 }, ({ answers, test }) => run(answers, test));
}
