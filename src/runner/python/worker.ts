import type { loadPyodide } from "pyodide";
import { serveEngine } from "../engine.ts";
import { type LoadPython, loadSnapshot, makeSnapshot, pythonEngine } from "./engine.ts";
import { lockDown, remove } from "./lockdown.ts";
import { Footprints } from "./renewal.ts";

const BINARY = "pyodide.asm.wasm";

serveEngine(async ({ [BINARY]: binary, ...supplies }) => {
  const file = (name: string): ArrayBuffer => supplies[name.replace(/.*\//, "")] as ArrayBuffer;
  const importFile = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" })));
  // Compiled here, so that a browser that is too old fails now, where Pyodide would wait for ever.
  const module = binary
    ? await WebAssembly.compile(binary as ArrayBuffer)
    : (supplies.module as WebAssembly.Module);
  const footprints = new Footprints();
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    footprints.watch(module, imports);
    const instance = await WebAssembly.instantiate(module, imports);
    memory = instance.exports.memory as WebAssembly.Memory;
    return { module, instance };
  };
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
  const python = pythonEngine(await loadSnapshot(load, snapshot));
  const engine = footprints.renewable(python, new Uint8Array((memory as WebAssembly.Memory).buffer));
  lockDown();
  return { ...engine, supplies: binary && { ...supplies, module, snapshot } };
});
