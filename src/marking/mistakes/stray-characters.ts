/** Those whose compatibility form is not the key that was meant. */
const MEANT: Readonly<Record<string, string>> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "—": "-",
};

export const WIDE_SPACE = "\u3000";
const COPIED_SPACES = "\u00a0\u2002-\u200a\u202f";
const FULL_WIDTH = "\uff01-\uff5e";
const STRAY = new RegExp(`[${Object.keys(MEANT).join("")}${WIDE_SPACE}${COPIED_SPACES}${FULL_WIDTH}]`, "g");

/** Where a text has characters that a Chinese keyboard or a web page puts in place of ASCII. */
export const strayPositions = (text: string): number[] =>
  Array.from(text.matchAll(STRAY), ({ index }) => index);

/** The text with ASCII for each of them. It keeps its length. */
export const asMeant = (text: string): string =>
  text.replace(STRAY, (typed) => MEANT[typed] ?? typed.normalize("NFKC"));
