import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";

/** What the app or the element decides for every component below it. */
interface Preferences {
  readonly lang: Lang;
  readonly reduceMotion: boolean;
  readonly pinyin?: boolean;
  /** For a canvas, which the styles of a theme do not reach. */
  readonly isDark?: boolean;
  /** Whether a board hears its keys while the focus is elsewhere on the page. */
  readonly pageKeys: boolean;
}

export const PreferencesContext: Context<Preferences> = createContext<Preferences>({
  lang: "en",
  reduceMotion: false,
  pageKeys: false,
});

export const usePreferences = (): Preferences => useContext(PreferencesContext);
export const useText = <T>(messages: Messages<T>): T => messages[usePreferences().lang];
