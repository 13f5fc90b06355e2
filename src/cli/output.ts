import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { Refusal } from "./refusal.ts";
import { whenReady } from "./when-ready.ts";

/**
 * Writes to standard output, blocking until the reader has taken it, so nothing piles up in memory.
 * False means that the reader has gone.
 */
export function print(data: Uint8Array | string): boolean {
  // A Windows console shows Chinese only through Node's own stream.
  if (typeof data === "string" && isatty(1)) {
    process.stdout.write(data);
    return true;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(1, bytes, done));
    return true;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (["EPIPE", "ECONNRESET", "EOF"].includes(code)) return false;
    throw new Refusal(`cannot write the output: ${message}`);
  }
}
