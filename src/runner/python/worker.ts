import type { loadPyodide } from "pyodide";
import type { Recorder } from "../recorder.ts";
import type { Failure } from "../run.ts";
import { serveEngine } from "../worker-loop.ts";
import HARNESS from "./harness.py?raw";
import { lockDown, remove } from "./lockdown.ts";

/** Imports and double underscores are the ways from a program's own namespace to state that outlives it. */
const REACHES_OUT =
  /\bimport\b|\b(?:open|exec|eval|globals|vars|getattr)\s*\(|\b__(?!(?:name|main|init|str|repr|len)__)/;

serveEngine(async (files) => {
  const file = (name: string): Blob => files[name.replace(/.*\//, "")] as Blob;
  const load = (name: string) => import(/* @vite-ignore */ URL.createObjectURL(file(name)));
  // Compiled here, so that a browser that is too old fails now, where Pyodide would wait for ever.
  const module = await WebAssembly.compile(await file("pyodide.asm.wasm").arrayBuffer());
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  globalThis.fetch = async (url) => new Response(file(String(url)));
  // Pyodide takes this function as the sign of a worker that cannot import modules.
  remove("importScripts");

  const pyodide = await ((await load("pyodide.mjs")).loadPyodide as typeof loadPyodide)({
    indexURL: "python:/",
    packageBaseUrl: "python:/",
    lockFileContents: await file("pyodide-lock.json").text(),
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    jsglobals: Object.create(null),
  });
  const run = pyodide.runPython(HARNESS, { globals: pyodide.toPy({}) });
  lockDown();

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
});
