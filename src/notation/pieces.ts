const PIECE = 2000;
const MOST_LINES_A_MOVE = 12;

/**
 * Cuts a very long line between moves, so that no step after this works on more than a few thousand
 * characters. `whole` says whether a piece ends with a complete move.
 */
export function* piecesOf(line: string, whole: (piece: string) => boolean): Generator<string> {
  let start = 0;
  while (line.length - start > PIECE * 1.5) {
    const window = line.slice(start, start + PIECE);
    const cut = cutIn(window, whole);
    yield window.slice(0, cut);
    start += cut;
  }
  yield line.slice(start);
}

function cutIn(window: string, whole: (piece: string) => boolean): number {
  const tail = PIECE - 200;
  const places = (pattern: RegExp): number[] =>
    [...window.slice(tail).matchAll(pattern)].map((match) => tail + match.index + match[0].length);
  const cuts = [...places(/[)\]}]\s*,/g), ...places(/[;；。]/g), ...places(/[,，、]/g), ...places(/\s+/g)];
  // A move most likely starts where the text looks as it does at the start of this piece.
  const shapeAt = (at: number): string =>
    window
      .slice(at, at + 16)
      .trimStart()
      .replace(/\d+/g, "0")
      .replace(/\b[a-z]\b/gi, "A")
      .slice(0, 4);
  const likely = [...cuts.filter((cut) => shapeAt(cut) === shapeAt(0)), ...cuts];
  return likely.slice(0, 40).find((cut) => whole(window.slice(0, cut))) ?? likely[0] ?? PIECE;
}

export interface Numbered {
  readonly text: string;
  readonly line: number;
  /** A part of a very long line, with more to come. */
  readonly continues?: boolean;
}

/** Puts a JSON object or array that is spread over several lines back on one. */
export class Joiner {
  private held: Numbered[] = [];

  get idle(): boolean {
    return this.held.length === 0;
  }

  push(next: Numbered): Numbered[] {
    const [first] = this.held;
    if (first && /^\s*[\]}]/.test(next.text)) {
      const text = [...this.flush(), next].map((part) => part.text.trim()).join(" ");
      return [{ text, line: first.line }];
    }
    // Several moves inside one pair of brackets each keep their own line.
    const nested = /[[{(>→]/.test(next.text) || this.held.length >= MOST_LINES_A_MOVE;
    const released = nested ? this.flush() : [];
    if (this.idle && !/[[{]$/.test(next.text.trimEnd())) return [...released, next];
    this.held.push(next);
    return released;
  }

  flush(): Numbered[] {
    return this.held.splice(0);
  }
}
