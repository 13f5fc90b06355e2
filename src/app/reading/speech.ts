import type { Lang } from "../../i18n/lang.ts";

type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

/** Best first. A Cantonese voice would not match the pinyin. */
const TAGS: Record<Lang, readonly RegExp[]> = {
  en: [/^en(?:[-_]|$)/i],
  zh: [/^(?:zh|cmn)(?:$|[-_](?:cn|hans|sg))/i, /^(?:cmn|zh[-_](?:tw|hant[-_]tw))/i],
};

/** A voice that runs on the device. Any other would send the sentence to a server. */
export function localVoice<One extends Voice>(voices: readonly One[], lang: Lang): One | undefined {
  const local = voices
    .filter(({ localService }) => localService)
    .sort((one, other) => Number(other.default) - Number(one.default));
  return TAGS[lang].flatMap((tag) => local.filter((voice) => tag.test(voice.lang)))[0];
}

const SIGNS: Record<Lang, Readonly<Record<string, string>>> = {
  en: { "→": " to ", "×": " times ", "−": " minus ", "+": " plus ", ⁿ: " to the power n " },
  zh: { "→": "到", "×": "乘", "−": "减", "+": "加", ⁿ: "的 n 次方" },
};

/** Voices skip signs, or name them. */
export const spoken = (text: string, lang: Lang): string =>
  text.replace(/[→×−+ⁿ]/g, (sign) => SIGNS[lang][sign] ?? sign);
