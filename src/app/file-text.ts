import { loadDetector } from "../marking/load-detector.ts";
import { encodingOf as detected } from "../notation/encoding.ts";

/** The `TextDecoder` label of some bytes. Undefined where they are no text. */
export async function encodingOf(bytes: Uint8Array): Promise<string | undefined> {
  return detected(bytes, await loadDetector());
}

/** A user's file as text, in the encodings that move lists come in. Undefined where it is no text. */
export async function textOf(bytes: Uint8Array): Promise<string | undefined> {
  const encoding = await encodingOf(bytes);
  const text = encoding && new TextDecoder(encoding).decode(bytes);
  return text?.includes("\0") ? undefined : text;
}
