import type { PyodideAPI } from "pyodide";
import type { Engine } from "../engine.ts";
import type { Recorder } from "../recorder.ts";
import type { Failure } from "../run.ts";
import ENVIRONMENT from "./environment.py?raw";
import HARNESS from "./harness.py?raw";
import INSTRUMENT from "./instrument.py?raw";
import LISTS from "./lists.py?raw";
import STREAMS from "./streams.py?raw";

/** Imports and double underscores are the ways from a program's own namespace to state that outlives it. */
const REACHES_OUT =
  /\bimport\b|\b(?:open|exec|eval|globals|vars|getattr)\s*\(|\b__(?!(?:name|main|init|str|repr|len)__)/;

const SIGTERM = 15;

const texts = (joined: string): string[] => (joined ? joined.slice(1).split("\u0000") : []);
const numbers = (joined: string): number[] => (joined ? joined.split(",").map(Number) : []);

/** The recorder as the harness calls it, with lists joined into strings. */
const hostOf = (recorder: Recorder): object => ({
  define(json: string): void {
    recorder.definitions = JSON.parse(json);
  },
  recurse(): void {
    recorder.recursed = true;
  },
  call: (name: string, params: string, args: string, ids: string, line: number, startLine: number) =>
    recorder.call({
      name,
      params: texts(params),
      args: texts(args),
      lists: /[1-9]/.test(ids) ? numbers(ids) : undefined,
      line,
      startLine,
    }),
  begin: (name: string, params: string, args: string, line: number, startLine: number) =>
    recorder.begin({ name, params: texts(params), args: texts(args), line, startLine }),
  leave: (line: number, items?: string) => recorder.return(line, items),
  move: (args: string, line: number) => recorder.move(texts(args), line),
  print: (text: string, line: number) => recorder.print(text, line),
  list: (id: number, items: string | undefined, line: number) =>
    recorder.list(id, items === undefined ? undefined : numbers(items), line),
  label: (id: number, path: string) => recorder.label(id, path.split("\u0000")),
  keep: (line: number) => recorder.keep(line),
  loop: (line: number, turns: number) => recorder.loop(line, turns),
  ask: (prompt: string, line: number) => recorder.ask(prompt, line),
  pause: (prompt: string, line: number) => recorder.pause(prompt, line),
  readLine: (line: number) => recorder.readLine(line),
});

/** Python polls this for a signal. A real buffer could only be set by the page, through shared memory. */
const signalWhen = (isOverdue: () => boolean): Int32Array =>
  Object.defineProperty({}, 0, { get: () => (isOverdue() ? SIGTERM : 0), set() {} }) as Int32Array;

export function pythonEngine(pyodide: PyodideAPI): Engine {
  for (const [name, source] of Object.entries({
    environment: ENVIRONMENT,
    instrument: INSTRUMENT,
    lists: LISTS,
    streams: STREAMS,
  }))
    pyodide.FS.writeFile(`hanoi_${name}.py`, source);
  const run = pyodide.runPython(HARNESS, { globals: pyodide.toPy({}) });

  return {
    reusable: (code) => !REACHES_OUT.test(code),
    run(code, recorder, isOverdue) {
      pyodide.setInterruptBuffer(signalWhen(isOverdue));
      const failure: string | undefined = run(code, hostOf(recorder));
      if (failure) recorder.end(JSON.parse(failure) as Failure);
    },
  };
}
