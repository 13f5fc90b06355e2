import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { whenReady } from "./when-ready.ts";

const CHUNK_BYTES = 1 << 18;

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You have no permission to read this file.",
};

export const whyNotOpened = ({ code, message }: NodeJS.ErrnoException): string =>
  CAUSES[code ?? ""] ?? message;

/** Feeds a file, or standard input for "-", to `take` through one reused buffer, until it returns false. */
export function readChunks(file: string, take: (chunk: Uint8Array, size: number) => boolean): void {
  const descriptor = file === "-" ? 0 : openSync(file, "r");
  try {
    const { size } = fstatSync(descriptor);
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let length = read(descriptor, buffer); length > 0; length = read(descriptor, buffer)) {
      if (!take(buffer.subarray(0, length), size)) return;
    }
  } finally {
    if (file !== "-") closeSync(descriptor);
  }
}

function read(descriptor: number, buffer: Uint8Array): number {
  try {
    return whenReady(() => readSync(descriptor, buffer));
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if ((error as NodeJS.ErrnoException).code === "EOF") return 0;
    throw error;
  }
}
