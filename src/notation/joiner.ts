import type { Line } from "./lines.ts";

const MOST_LINES_A_MOVE = 12;

/** Puts a JSON object or array that is spread over several lines back on one. */
export class Joiner {
  readonly held: Line[] = [];

  push(next: Line): Line[] {
    const { held } = this;
    if (held[0] && /^\s*[\]}]/.test(next.text))
      return [
        { line: held[0].line, text: [...held.splice(0), next].map(({ text }) => text.trim()).join(" ") },
      ];
    // Several moves inside one pair of brackets each keep their own line.
    const isNested = /[[{(>→]/.test(next.text) || held.length >= MOST_LINES_A_MOVE || next.continues;
    const released = isNested ? held.splice(0) : [];
    const opens = !next.continues && /[[{]$/.test(next.text.trimEnd());
    (opens || held.length > 0 ? held : released).push(next);
    return released;
  }
}
