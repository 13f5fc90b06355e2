import type { loadPyodide, PyodideAPI } from "pyodide";
import { TURTLE_METHODS } from "../../turtle/obey.ts";
import type { Engine } from "../engine.ts";

/** `loadPyodide`, with whatever it needs to find its files. */
export type LoadPython = (options: Parameters<typeof loadPyodide>[0]) => Promise<PyodideAPI>;

const MODULES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });

const SIGTERM = 15;

/**
 * Python polls its interrupt buffer for a signal. A real one could only be set by the page, through shared memory. It
 * polls 200,000 times a second, and is quickest where it finds no buffer, so there is one only once the time is up.
 */
function signalWhen(pyodide: PyodideAPI, isOverdue: () => boolean): void {
  let polls = 0;
  // The handler needs a moment free of signals, to send what it holds.
  const signals = Object.defineProperty({}, 0, { get: () => (polls++ % 1000 === 0 ? SIGTERM : 0), set() {} });
  pyodide.setInterruptBuffer(signals as Int32Array);
  Object.defineProperty(Reflect.get(pyodide, "_module"), "Py_EmscriptenSignalBuffer", {
    get: () => (isOverdue() ? signals : undefined),
    set() {},
  });
}

/** The memory of an interpreter that has imported the harness. Starting from it takes a tenth of the time. */
export async function makeSnapshot(load: LoadPython): Promise<ArrayBuffer> {
  const pyodide = await load({ jsglobals: Object.create(null), _makeSnapshot: true });
  for (const [path, source] of Object.entries(MODULES))
    pyodide.FS.writeFile(path.replace("./", "hanoi_"), source);
  pyodide.runPython("import hanoi_harness");
  return pyodide.makeMemorySnapshot().buffer as ArrayBuffer;
}

export const loadSnapshot = (load: LoadPython, snapshot: ArrayBuffer): Promise<PyodideAPI> =>
  load({ jsglobals: Object.create(null), _loadSnapshot: snapshot });

export function pythonEngine(pyodide: PyodideAPI): Engine {
  const { run, tidy, seal } = pyodide.pyimport("hanoi_harness");
  seal();
  return {
    run(job, { send, isOverdue }) {
      signalWhen(pyodide, isOverdue);
      return JSON.parse(run(JSON.stringify({ ...job, turtleMethods: TURTLE_METHODS }), send)) ?? undefined;
    },
    tidy: () => tidy(),
  };
}
