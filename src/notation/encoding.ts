import { type Encoding, Unreadable } from "../judge/report.ts";

/** UTF-16 by its byte order mark, or by the zero half of its ASCII characters. */
export function wideEncoding(head: Uint8Array): Encoding | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const zeros = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < Math.max(2, head.length / 20) || Math.min(even, odd) * 4 > Math.max(even, odd))
    return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function isValid(bytes: Uint8Array, encoding: Encoding): boolean {
  try {
    // `stream` forgives a character that the sample's end cuts in two.
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** The encoding of text whose line breaks and digits are plain ASCII. */
export function narrowEncoding(head: Uint8Array): Encoding {
  const controls = head.filter((byte) => byte < 7 || (byte > 13 && byte < 26)).length;
  if (head.includes(0) || controls > 2 + head.length / 20) throw new Unreadable("binary");
  if (isValid(head, "utf-8") || (head[0] === 0xef && head[1] === 0xbb)) return "utf-8";
  // Western accents stand alone among letters, where the two bytes of a Chinese character are both high.
  const paired = head.some((byte, index) => byte > 0x80 && (head[index + 1] ?? 0) > 0x80);
  return paired && isValid(head, "gbk") ? "gbk" : "windows-1252";
}
