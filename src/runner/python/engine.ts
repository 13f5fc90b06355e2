import type { PyodideAPI } from "pyodide";
import type { Engine } from "../engine.ts";

const MODULES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });

/** Imports and double underscores are the ways from a program's own namespace to state that outlives it. */
const REACHES_OUT =
  /\bimport\b|\b(?:open|exec|eval|globals|vars|getattr)\s*\(|\b__(?!(?:name|main|init|str|repr|len)__)/;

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

  return {
    reusable: (code) => !REACHES_OUT.test(code),
    run(job, send, isOverdue) {
      pyodide.setInterruptBuffer(signalWhen(isOverdue));
      return JSON.parse(run(JSON.stringify(job), send)) ?? undefined;
    },
  };
}
