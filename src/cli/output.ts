import { Refusal } from "./refusal.ts";

// Errors reach `print` through its callback; without a listener they would also end the process.
process.stdout.on("error", () => {});

/** Writes to standard output and waits until the reader has taken it. False means that the reader has gone. */
export function print(data: Uint8Array | string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => {
      if (!error) resolve(true);
      else if (
        ["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"].includes((error as NodeJS.ErrnoException).code ?? "")
      )
        resolve(false);
      else reject(new Refusal(`cannot write the output: ${error.message}`));
    });
  });
}
