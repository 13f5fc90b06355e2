import type { loadPyodide } from "pyodide";
import { serveEngine } from "../engine.ts";
import { type LoadPython, loadSnapshot, makeSnapshot, pythonEngine } from "./engine.ts";
import { lockDown, remove } from "./lockdown.ts";

const BINARY = "pyodide.asm.wasm";

serveEngine(async ({ [BINARY]: binary, ...supplies }) => {
  const file = (name: string): ArrayBuffer => supplies[name.replace(/.*\//, "")] as ArrayBuffer;
  const importFile = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" })));
  // Compiled here, so that a browser that is too old fails now, where Pyodide would wait for ever.
  const module = binary
    ? await WebAssembly.compile(binary as ArrayBuffer)
    : (supplies.module as WebAssembly.Module);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  globalThis.fetch = async (url) => new Response(file(String(url)));
  // Pyodide takes this function as the sign of a worker that cannot import modules.
  remove("importScripts");

  const [loader, runtime] = await Promise.all([importFile("pyodide.mjs"), importFile("pyodide.asm.mjs")]);
  const load: LoadPython = (options) =>
    (loader.loadPyodide as typeof loadPyodide)({
      indexURL: "python:/",
      packageBaseUrl: "python:/",
      lockFileContents: new TextDecoder().decode(file("pyodide-lock.json")),
      createPyodideModule: runtime.default,
      ...options,
    });
  // The first worker starts from the snapshot too, so the first program finds just what the others do.
  const snapshot = binary ? await makeSnapshot(load) : file("snapshot");
  const engine = pythonEngine(await loadSnapshot(load, snapshot));
  lockDown();
  return { ...engine, supplies: binary && { ...supplies, module, snapshot } };
});
