import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fail, ok, type Result } from "../../puzzle/result.ts";
import { fingerprint, matches } from "../../runner/fingerprint.ts";
import { LIMITS } from "../../runner/run.ts";

/** In characters. Every browser keeps an address of this length. */
export const LONGEST_PACKED = 30_000;
const MOST_BYTES = 3 * LIMITS.program;

type LinkFault = "too-long" | "damaged";

/** A program as a link's parameter: its length, its checksum and its deflated text. Undefined if that is too long. */
export function pack(code: string): string | undefined {
  if (code.length > LIMITS.program) return undefined;
  const data = strToU8(code);
  const { bytes, checksum } = fingerprint(data);
  const body = btoa(strFromU8(deflateSync(data, { level: 9 }), true));
  const packed = [
    bytes.toString(36),
    (checksum >>> 0).toString(36),
    body.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, ""),
  ].join(".");
  // Chat apps leave a link's last character out if it is punctuation.
  return packed.length < LONGEST_PACKED ? `${packed}z` : undefined;
}

export function unpack(packed: string): Result<string, LinkFault> {
  if (packed.length > LONGEST_PACKED) return fail("too-long");
  const [, length = "", sum = "", body] = /^([\da-z]+)\.([\da-z]+)\.([\w-]+)z$/.exec(packed) ?? [];
  const expected = { bytes: Number.parseInt(length, 36), checksum: Number.parseInt(sum, 36) | 0 };
  if (!body) return fail("damaged");
  if (expected.bytes > MOST_BYTES) return fail("too-long");
  try {
    // With a buffer of its own, the text cannot grow past the length that the link states.
    const data = inflateSync(strToU8(atob(body.replace(/-/g, "+").replace(/_/g, "/")), true), {
      out: new Uint8Array(expected.bytes),
    });
    return matches(data, expected) ? ok(strFromU8(data)) : fail("damaged");
  } catch {
    return fail("damaged");
  }
}
