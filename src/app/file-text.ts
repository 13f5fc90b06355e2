import { narrowEncoding, wideEncoding } from "../notation/encoding.ts";

/** A user's file as text, in the encodings that move lists come in. Undefined where it is no text. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(wideEncoding(bytes) ?? narrowEncoding(bytes)).decode(bytes);
  } catch {
    return undefined;
  }
}
