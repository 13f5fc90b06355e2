import type { loadPyodide } from "pyodide";
import { serveEngine } from "../worker-loop.ts";
import { pythonEngine } from "./engine.ts";
import { lockDown, remove } from "./lockdown.ts";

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
  const engine = pythonEngine(pyodide);
  lockDown();
  return engine;
});
