import type { PyodideAPI } from "pyodide";
import type { Engine } from "../engine.ts";
import { checkpointOf } from "./checkpoint.ts";

const MODULES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });

/** The ways into the interpreter's own workings, and so to JavaScript objects, which no checkpoint holds. */
const REACHES_OUT =
  /\b(?:js|_?pyodide\w*|hanoi_(?:wire|harness)|ctypes|gc|inspect|importlib|_getframe|tb_frame|f_back)\b|\.modules\b|__(?:globals|closure|import|subclasses)__/;

const SIGTERM = 15;

/** Python polls this for a signal. A real buffer could only be set by the page, through shared memory. */
function signalWhen(isOverdue: () => boolean): Int32Array {
  let polls = 0;
  // The handler needs a moment free of signals, to send what it holds.
  const get = (): number => (isOverdue() && polls++ % 1000 === 0 ? SIGTERM : 0);
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}

export function pythonEngine(pyodide: PyodideAPI): Engine {
  for (const [path, source] of Object.entries(MODULES))
    pyodide.FS.writeFile(path.replace("./", "hanoi_"), source);
  const run = pyodide.runPython("from hanoi_harness import run\nrun", { globals: pyodide.toPy({}) });

  const checkpoint = checkpointOf(pyodide);

  return {
    reusable: (code) => checkpoint.holds() && !REACHES_OUT.test(code),
    restore: checkpoint.restore,
    run(job, send, isOverdue) {
      pyodide.setInterruptBuffer(signalWhen(isOverdue));
      return JSON.parse(run(JSON.stringify(job), send)) ?? undefined;
    },
  };
}
