import type { PyodideAPI } from "pyodide";
import type { Engine } from "../engine.ts";
import type { Recorder } from "../recorder.ts";
import type { Failure } from "../run.ts";
import HARNESS from "./harness.py?raw";

/** Imports and double underscores are the ways from a program's own namespace to state that outlives it. */
const REACHES_OUT =
  /\bimport\b|\b(?:open|exec|eval|globals|vars|getattr)\s*\(|\b__(?!(?:name|main|init|str|repr|len)__)/;

export function pythonEngine(pyodide: PyodideAPI): Engine {
  const run = pyodide.runPython(HARNESS, { globals: pyodide.toPy({}) });

  return {
    reusable: (code) => !REACHES_OUT.test(code),
    run(code: string, recorder: Recorder): void {
      const list = (joined: string): string[] => (joined ? joined.slice(1).split("\u0000") : []);
      const failure: string | undefined = run(
        code,
        (names: string) => {
          recorder.functions = list(names);
        },
        (name: string, params: string, args: string, line: number, startLine: number) =>
          recorder.call(name, list(params), list(args), line, startLine),
        (line: number) => recorder.return(line),
        (args: string, line: number) => recorder.move(list(args), line),
        (text: string, line: number) => recorder.print(text, line),
        (prompt: string, fields: number) => recorder.input(prompt, fields),
      );
      if (failure) recorder.end(JSON.parse(failure) as Failure);
    },
  };
}
