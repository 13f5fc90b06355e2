const RETRY_MS = 1;
const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Repeats a read or write until it can go ahead. A parent process may hand us a pipe that does not block. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(sleeper, 0, 0, RETRY_MS);
    }
  }
}
