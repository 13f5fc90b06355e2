import type { PyodideAPI } from "pyodide";

/** The calls by which a program leaves something in the file system, which is kept outside Python's memory. */
const FILE_CHANGES = ["mknod", "symlink", "rename", "unlink", "rmdir", "chmod", "chdir", "truncate", "write"];
const STANDARD_STREAMS = 3;
/** Memory never shrinks, so a worker that has grown by more is better replaced. */
const MOST_GROWTH = 48 * 2 ** 20;

interface Checkpoint {
  /** Whether `restore` would undo all that has happened since. */
  holds(): boolean;
  restore(): void;
}

/** A copy of the idle interpreter's memory. Putting it back takes milliseconds, where a new interpreter takes seconds. */
export function checkpointOf(pyodide: PyodideAPI): Checkpoint {
  const memory = (): Uint8Array => (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8;
  const copy = memory().slice();
  const files = pyodide.FS as unknown as Record<string, (...args: unknown[]) => unknown>;
  const streams = (): unknown[] => (files.streams as unknown as unknown[]).slice(0, STANDARD_STREAMS);
  const standard = streams();
  let filesChanged = false;
  for (const name of FILE_CHANGES) {
    const change = files[name];
    files[name] = (...args) => {
      filesChanged = true;
      return change?.apply(files, args);
    };
  }

  return {
    holds: () =>
      !filesChanged &&
      streams().every((one, index) => one === standard[index]) &&
      memory().length - copy.length <= MOST_GROWTH,
    restore() {
      memory().set(copy);
      memory().fill(0, copy.length);
    },
  };
}
