import type { loadPyodide } from "pyodide";
import { serveEngine } from "../worker-loop.ts";
import { pythonEngine } from "./engine.ts";
import { lockDown, remove } from "./lockdown.ts";

serveEngine(async (files) => {
  const file = (name: string): ArrayBuffer => files[name.replace(/.*\//, "")] as ArrayBuffer;
  const load = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" })));
  // Compiled here, so that a browser that is too old fails now, where Pyodide would wait for ever.
  const module = await WebAssembly.compile(file("pyodide.asm.wasm"));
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
    lockFileContents: new TextDecoder().decode(file("pyodide-lock.json")),
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    jsglobals: Object.create(null),
  });
  const engine = pythonEngine(pyodide);
  lockDown();
  return engine;
});
