import type { Lang } from "../../i18n/lang.ts";
import { signal } from "../signals.ts";
import { localVoice, spoken } from "./speech.ts";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
const voices = signal(synthesis?.getVoices() ?? []);
// The list fills in late. Before Safari 16 the object is no event target.
synthesis?.addEventListener?.("voiceschanged", () => {
  voices.value = synthesis.getVoices();
});

export const hush = (): void => synthesis?.cancel();

/** What reads aloud in a language. Undefined where the device has no voice of its own for it. */
export function speakerFor(lang: Lang): ((text: string) => void) | undefined {
  const voice = localVoice(voices.value, lang, navigator.languages);
  return (
    voice &&
    ((text) => {
      hush();
      synthesis?.speak(
        Object.assign(new SpeechSynthesisUtterance(spoken(text, lang)), {
          voice,
          lang: voice.lang,
          rate: 0.9,
        }),
      );
    })
  );
}
