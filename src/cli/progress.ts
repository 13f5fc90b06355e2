import { isatty } from "node:tty";

const QUIET_MS = 700;
const EVERY_MS = 200;
const CLEAR_LINE = "\r\u001b[K";

export interface Progress {
  update(describe: () => string): void;
  clear(): void;
}

/** One line on a terminal's standard error, shown only once the work has taken a moment. */
export function startProgress(wanted = true): Progress {
  const active = wanted && isatty(2);
  let due = Date.now() + QUIET_MS;
  let shown = false;
  return {
    update(describe) {
      if (!active || Date.now() < due) return;
      due = Date.now() + EVERY_MS;
      shown = true;
      process.stderr.write(CLEAR_LINE + describe().slice(0, (process.stderr.columns || 80) - 1));
    },
    clear() {
      if (shown) process.stderr.write(CLEAR_LINE);
    },
  };
}

export function byteSize(bytes: number): string {
  const units = ["bytes", "kB", "MB", "GB", "TB", "PB", "EB"];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`;
}
