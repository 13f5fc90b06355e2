// Text as programs and editors save it.

/** Node only decodes the older encodings, so this turns a decoder round. Undefined where a character is lacking. */
function encoder(label, codes) {
  const decoder = new TextDecoder(label);
  const table = new Map(codes.map((code) => [decoder.decode(Uint8Array.from(code)), code]).reverse());
  return (text) => {
    const parts = [...text].map((char) => table.get(char));
    return parts.includes(undefined) ? undefined : Buffer.from(parts.flat());
  };
}

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const singles = (last) => range(0, last).map((byte) => [byte]);
const doubleByte = (label) =>
  encoder(label, [
    ...singles(0x7f),
    ...range(0x81, 0xfe).flatMap((lead) => range(0x40, 0xfe).map((trail) => [lead, trail])),
  ]);

export const gbk = doubleByte("gbk");
export const big5 = doubleByte("big5");
export const shiftJis = doubleByte("shift_jis");
export const western = encoder("windows-1252", singles(0xff));

export const SAVED_AS = [
  ["utf-8", (text) => Buffer.from(text)],
  ["utf-8", (text) => Buffer.from(`\ufeff${text}`)],
  ["utf-16le", (text) => Buffer.from(text, "utf16le")],
  ["utf-16le", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["utf-16be", (text) => Buffer.from(text, "utf16le").swap16()],
  ["utf-16be", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["gbk", gbk],
  ["windows-1252", western],
].map(([encoding, save]) => ({ encoding, save }));
