import {
  accessSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** Writes a file that does not exist yet. A failure leaves no part of it behind. */
export function createWhole(file: string, data: Uint8Array, mode?: number): void {
  const descriptor = openSync(file, "wx", mode);
  try {
    try {
      writeFileSync(descriptor, data);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}

/** Writes a file that may exist. The old one stays whole until the new one is. */
export function replaceWhole(file: string, data: Uint8Array): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (!old) createWhole(file, data);
  // A pipe or a device has no content to lose, and must not be renamed over.
  else if (!old.isFile()) writeFileSync(file, data);
  else swap(realpathSync(file), data, old.mode);
}

function swap(file: string, data: Uint8Array, mode: number): void {
  // A rename would take no notice of a read-only file.
  accessSync(file, constants.W_OK);
  const draft = join(dirname(file), `.hanoi-${process.pid}.tmp`);
  createWhole(draft, data, mode);
  try {
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
