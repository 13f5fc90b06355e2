import type { WrittenMove } from "./columns.ts";

const STATES = 4096;
const MOST_TRIES = 2000;
const LONGEST_LINE = 200;
const [LF, CR, ZERO, NINE] = [10, 13, 48, 57];
/** A state is the offset of its row in the table. An entry is the next state, 0 for none, or ~move. */
const START = 256;
const MIXER = 0x9e3779b1 | 0;

export interface MoveSink {
  play(from: number, to: number, named: number, line: number): void;
}

const isDigit = (byte: number | undefined): boolean => byte !== undefined && byte >= ZERO && byte <= NINE;

/**
 * A long list repeats a few dozen lines, give or take a step number. This remembers how each was read, as a
 * byte automaton, so that the next one like it costs a table look-up per byte and no decoding.
 */
export class Shortcut {
  private readonly table = new Int32Array(STATES * 256);
  /** Lines of 4 to 8 bytes, such as "A -> C", by hash: two words, the length and the move. */
  private readonly short = new Int32Array(256 * 4);
  private states = 2;
  private tries = 0;

  /** Plays known lines from `start`, and returns where the first other one begins, and how many it played. */
  run(bytes: Uint8Array, start: number, line: number, sink: MoveSink): [stop: number, lines: number] {
    const { table, short } = this;
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    // The last byte is left alone: it could be a CR whose LF is in the next chunk.
    const end = bytes.length - 1;
    let at = start;
    let lines = 0;
    // The length of the last line, if it was short. The next is tried at that length, as two whole words.
    let length = 0;
    for (;;) {
      let slot = -1;
      let low = 0;
      let high = 0;
      if (length !== 0 && at + 8 <= end) {
        low = words.getInt32(at, true);
        high = words.getInt32(at + length - 4, true);
        slot = (Math.imul(Math.imul(low, MIXER) ^ high, MIXER) >>> 24) << 2;
        if (short[slot] === low && short[slot + 1] === high && short[slot + 2] === length) {
          const move = short[slot + 3] as number;
          sink.play((move >> 2) & 3, move & 3, (move >> 4) - 1, line + lines++);
          at += length;
          continue;
        }
      }

      let next = at;
      let state = START;
      while (state > 0 && next < end) state = table[state | (bytes[next++] as number)] as number;
      if (state >= 0) break;
      if (bytes[next - 1] === CR && bytes[next] === LF) next++;
      const move = ~state;
      sink.play((move >> 2) & 3, move & 3, (move >> 4) - 1, line + lines++);
      const isShort = next - at >= 4 && next - at <= 8 && bytes[next - 1] === LF;
      if (isShort && slot >= 0 && next - at === length) short.set([low, high, length, move], slot);
      length = isShort ? next - at : 0;
      at = next;
    }
    return [at, lines];
  }

  /** Remembers a line that is one move. A number that can change without changing the move is a wildcard. */
  learn(bytes: Uint8Array, read: (line: Uint8Array) => WrittenMove | undefined): void {
    if (bytes.length > LONGEST_LINE || this.states + bytes.length >= STATES || this.tries++ > MOST_TRIES)
      return;
    const move = read(bytes);
    if (!move) return;
    const isSameMove = (changed: Uint8Array): boolean =>
      JSON.stringify(read(changed)) === JSON.stringify(move);
    const { table } = this;
    let state = START;
    for (let at = 0; at < bytes.length; ) {
      let end = at;
      while (isDigit(bytes[end])) end++;
      const row = state;
      const known = table[row | (bytes[at] as number)] as number;
      const loops = known !== 0 && table[known | ZERO] === known;
      const startsNumber = end > at && !isDigit(bytes[at - 1]);
      if (
        startsNumber &&
        isSameMove(
          Uint8Array.of(...bytes.subarray(0, at), ...[NINE, NINE, NINE, NINE, NINE], ...bytes.subarray(end)),
        )
      ) {
        if (!loops && table.subarray(row + ZERO, row + NINE + 1).some(Boolean)) return;
        state = known || 256 * this.states++;
        for (const from of [row, state]) table.fill(state, from + ZERO, from + NINE + 1);
        at = end;
      } else {
        if (loops) return;
        state = known || 256 * this.states++;
        table[row | (bytes[at++] as number)] = state;
      }
    }
    for (const lineBreak of [LF, CR])
      table[state | lineBreak] = ~((move.disk + 1) * 16 + move.from * 4 + move.to);
  }
}
