/** Made by the build: each character's usual reading, and whole runs of characters that are read otherwise. */
export interface Readings {
  readonly usual: Readonly<Record<string, string>>;
  readonly runs: Readonly<Record<string, string>>;
}

export const HAN_RUN = /([\u4e00-\u9fff]+)/;

/** A sentence in pieces: a character with its reading, or a stretch that has none. */
export const withPinyin = (text: string, { usual, runs }: Readings): (readonly [string, string?])[] =>
  text.split(HAN_RUN).flatMap((part, index): (readonly [string, string?])[] => {
    if (index % 2 === 0) return part ? [[part]] : [];
    const own = runs[part]?.split(" ");
    return [...part].map((character, at) => [character, own?.[at] ?? usual[character]]);
  });
