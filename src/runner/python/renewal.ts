// A new worker costs more than marking most programs. All of Python is in its memory, which can be put back, and it
// reaches anything else only through its imports. So a program that used none but harmless ones has left nothing.
import type { Engine } from "../engine.ts";

type Imported = (...args: number[]) => number;

/** They pass on a run's messages, or look at something and change nothing. */
const HARMLESS = new Set([
  ...["pyproxy_Check", "js2python_js", "is_comlink_proxy", "destroy_proxies", "JsProxy_compute_typeflags"],
  ...["_python2js_ascii", "_python2js_ucs1", "_python2js_ucs2", "_python2js_ucs4", "JsvUTF8ToString"],
  ...["__hiwire_deduplicate_set", "__hiwire_deduplicate_get", "__hiwire_deduplicate_delete"],
  ...[
    "JsvPromise_Check",
    "JsvNoValue_Check",
    "JsvGenerator_Check",
    "JsvAsyncGenerator_Check",
    "JsvError_Check",
  ],
  ...["JsvArray_New", "JsvArray_Push", "JsvArray_Get", "_Py_CheckEmscriptenSignals_Helper"],
  ...["random_get", "clock_time_get", "__syscall_getcwd", "__syscall_stat64", "__syscall_fstat64"],
]);
/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const WRITING = 0o1103;

/** Watches what Python does outside its memory. */
export class Footprints {
  private hasTouched = false;
  private readonly openFiles = new Set<number>();
  /** Calls of JavaScript that were not a run's own messages. */
  private calls = 0;

  /** Call it before the imports are given to the module. */
  watch(module: WebAssembly.Module, imports: WebAssembly.Imports): void {
    for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
      const holder = imports[group] as Record<string, Imported>;
      const original = holder[name];
      if (kind !== "function" || HARMLESS.has(name) || typeof original !== "function") continue;
      const watched: Imported = (...args) => {
        if (!this.allows(name, args)) this.hasTouched = true;
        const result = original(...args);
        if (name === "__syscall_openat" && result >= 0) this.openFiles.add(result);
        return result;
      };
      holder[name] = Object.assign(watched, original);
    }
  }

  /** The engine, which from now on can be put back as it is at this moment. */
  renewable(engine: Engine, memory: Uint8Array): Engine {
    const unused = memory.slice();
    [this.hasTouched, this.calls] = [false, 0];
    this.openFiles.clear();
    return {
      tidy: engine.tidy,
      run: (job, host) =>
        engine.run(job, {
          ...host,
          send: (batch) => {
            this.calls--;
            return host.send(batch);
          },
        }),
      // Memory grows by an import too, so here it still has its first size.
      canRenew: () => !this.hasTouched && this.calls === 0 && this.openFiles.size === 0,
      renew: () => memory.set(unused),
    };
  }

  /** A file may be opened to be read, as for an import, if it is closed again. */
  private allows(name: string, [file = 0, , flags = 0]: readonly number[]): boolean {
    if (name === "JsvFunction_CallBound") return ++this.calls <= 1;
    if (name === "__syscall_openat") return (flags & WRITING) === 0;
    if (name === "fd_close") return this.openFiles.delete(file);
    return /^(?:fd_read|fd_seek|__syscall_getdents64)$/.test(name) && this.openFiles.has(file);
  }
}
