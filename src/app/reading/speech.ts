import type { Lang } from "../../i18n/lang.ts";

type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">;

/** Best first. A Cantonese voice would not match the pinyin. */
const TAGS: Record<Lang, readonly RegExp[]> = {
  en: [/^en(?:[-_]|$)/i],
  zh: [/^(?:zh|cmn)(?:$|[-_](?:cn|hans|sg))/i, /^(?:cmn|zh[-_](?:tw|hant[-_]tw))/i],
};

/** Apple lists its joke and robot voices, such as Bubbles and Grandpa, among the others and often first. */
const ODD_ID = /com\.apple\.(?:speech\.synthesis\.voice\.(?!alex)[a-z]+$|eloquence)/i;
const ODD_NAME =
  /^(?:Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/**
 * A voice that runs on the device. Any other would send the sentence to a server. `accents` are the user's own
 * languages, such as "en-GB".
 */
export function localVoice<One extends Voice>(
  voices: readonly One[],
  lang: Lang,
  accents: readonly string[] = [],
): One | undefined {
  // Safari calls every voice the default, and then none is the user's choice.
  const chosen = voices.every((voice) => voice.default) ? [] : voices.filter((voice) => voice.default);
  const rank = (voice: One): number =>
    4 * Number(chosen.includes(voice)) +
    2 * Number(!ODD_ID.test(voice.voiceURI) && !ODD_NAME.test(voice.name)) +
    Number(accents.some((accent) => accent.toLowerCase() === voice.lang.toLowerCase().replace("_", "-")));
  const local = voices
    .filter(({ localService }) => localService)
    .sort((one, other) => rank(other) - rank(one));
  return TAGS[lang].flatMap((tag) => local.filter((voice) => tag.test(voice.lang)))[0];
}

const SIGNS: Record<Lang, Readonly<Record<string, string>>> = {
  en: { "→": " to ", "×": " times ", "−": " minus ", "+": " plus ", ⁿ: " to the power n " },
  zh: { "→": "到", "×": "乘", "−": "减", "+": "加", ⁿ: "的 n 次方" },
};

/** Voices skip signs, or name them. */
export const spoken = (text: string, lang: Lang): string =>
  text.replace(/[→×−+ⁿ]/g, (sign) => SIGNS[lang][sign] ?? sign);
