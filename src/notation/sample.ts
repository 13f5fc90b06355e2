// The detector expects prose. A move list is one line over and over, mostly digits and signs, perhaps in colour.
// Shown that as it is, the detector takes GBK for Western text, and UTF-16 or colour codes for binary data.

export const HEAD_BYTES = 8192;
/** From 16 bytes on, the detector asks of Chinese a variety that "Ａ→Ｃ" never has. */
const MOST_HIGH_BYTES = 14;
/** It drops an encoding whose model knows nothing in the sample, and all of them know this. */
const OPENING = "the 100, \n";
/** It sees UTF-16 in no fewer bytes, and only among letters. */
const FEWEST_WIDE_BYTES = 10;
/** As either half of a UTF-16 character, this makes a letter. */
const LETTER = 0xc0;
/** Any byte that stands alone is shown as "é", because Shift JIS would accept some others. */
const ACCENT = Uint8Array.of(0xe9);
/** A Chinese character can end in an ASCII byte, from this one on. */
const LOWEST_SECOND_HALF = 0x40;
const BYTE_ORDER_MARKS = ["255,254", "254,255"];
const LF = 10;

const isHigh = (byte: number | undefined): boolean => byte !== undefined && byte > 0x7f;

/** Whether the bytes read the same in UTF-8, GBK and Windows-1252, and cannot be UTF-16. */
export function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0 || isHigh(bytes[at])) return false;
  return true;
}

/** The start of a text, without a word that its end may have cut in two. */
export function headOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length < HEAD_BYTES) return bytes;
  let end = HEAD_BYTES;
  while (isHigh(bytes[end - 1])) end--;
  return bytes.subarray(0, end);
}

/** The first words that are not ASCII, each once and on a line of its own. */
function wordsIn(bytes: Uint8Array): Uint8Array {
  const seen = new Set<string>();
  const sample = [...new TextEncoder().encode(OPENING)];
  for (let at = 0, room = MOST_HIGH_BYTES; at < bytes.length && room > 0; at++) {
    const start = at;
    while (isHigh(bytes[at])) at++;
    const length = at - start;
    const mayGoOn = (bytes[at] ?? 0) >= LOWEST_SECOND_HALF;
    // One byte before a letter or the end is as likely an accent as half a character, so it tells nothing.
    if (length === 0 || (length === 1 && (mayGoOn || at === bytes.length))) continue;
    const word = length === 1 ? ACCENT : bytes.subarray(start, start + Math.min(length, MOST_HIGH_BYTES));
    if (seen.has(word.join())) continue;
    seen.add(word.join());
    sample.push(...word.subarray(0, room));
    // A word that is cut off must stay open, or its last character would be spoilt.
    if (length <= room && at < bytes.length) sample.push(...(mayGoOn ? [bytes[at] as number, LF] : [LF]));
    room -= length;
  }
  return Uint8Array.from(sample);
}

/** The zero bytes in their places, with letters between them. */
function zerosIn(head: Uint8Array): Uint8Array {
  const length = Math.max(head.length, FEWEST_WIDE_BYTES);
  return Uint8Array.from({ length }, (_, at) => (head[at % head.length] ? LETTER : 0));
}

/** What the detector is shown of some bytes: the part in which encodings differ. */
export function sampleOf(bytes: Uint8Array): Uint8Array {
  const [start, head] = [bytes.subarray(0, 2), bytes.subarray(0, HEAD_BYTES)];
  if (BYTE_ORDER_MARKS.includes(start.join())) return Uint8Array.of(...start, LETTER, LETTER);
  return head.includes(0) ? zerosIn(head) : wordsIn(bytes);
}
