import type { chardet } from "jschardet";
import type { Encoding } from "../judge/report.ts";
import { sampleOf } from "./sample.ts";

/** jschardet's function. It is large, so each host decides when to load it, and hands it in. */
export type Detector = typeof chardet.detect;

/** The candidates, by the detector's names and ours. They are the same for every user, and so are verdicts. */
const NAMES: Readonly<Record<string, Encoding>> = {
  "utf-8": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  gb18030: "gbk",
  // GBK's rarer characters pass for these. Text that is really in them keeps its pegs apart from its words.
  big5hkscs: "gbk",
  cp932: "gbk",
  cp949: "gbk",
  // To `TextDecoder` too, ASCII is a name for Windows-1252.
  ascii: "windows-1252",
};

/** The encoding of some bytes. Undefined where they are no text. */
export function encodingOf(bytes: Uint8Array, detect: Detector): Encoding | undefined {
  const { encoding } = detect(sampleOf(bytes), {
    includeEncodings: Object.keys(NAMES),
    noMatchEncoding: "ascii",
    compatNames: false,
  });
  // The detector has one name for both byte order marks.
  return encoding === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : NAMES[encoding ?? ""];
}
