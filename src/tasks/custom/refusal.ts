import { inEachLang, type Messages } from "../../i18n/define.ts";
import type { Lang } from "../../i18n/lang.ts";
import { settingText } from "./text.ts";

/** Why a task cannot be made or opened, in words. `line` is that of the solution. */
export class Refusal extends Error {
  readonly says: Messages<string>;

  constructor(
    say: (text: (typeof settingText)[Lang], lang: Lang) => string,
    readonly line?: number,
  ) {
    super(say(settingText.en, "en"));
    this.says = inEachLang((lang) => say(settingText[lang], lang));
  }
}
