import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LANGS, langOf } from "../../i18n/lang.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { PreferencesContext } from "../../ui/preferences.ts";
import { REDUCED_MOTION, useMedia } from "../../ui/useMedia.ts";
import { isChoosingLearner } from "../learners/choosing.ts";
import { currentLink, linkLanguage } from "../links/address.ts";
import { BadLink } from "../links/BadLink.tsx";
import { erasures, learner, useSettings } from "../storage.ts";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";
import { SCREENS } from "./screens.ts";
import { shellText } from "./text.ts";

const Learners = onDemand(async () => (await import("../learners/Learners.tsx")).Learners);
const Reminder = onDemand(async () => (await import("./reminder/Reminder.tsx")).Reminder, true);
/** Safari, and every browser on an iPhone or an iPad. They delete what a site has stored after seven days away. */
const IS_WEBKIT = /^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent);

export function App(): JSX.Element {
  const link = currentLink.value;
  const asked = linkLanguage.value;
  const settings = useSettings();
  const systemDark = useMedia("(prefers-color-scheme: dark)");
  const reduceMotion = useMedia(REDUCED_MOTION) || settings.reduceMotion;
  const lang = langOf(asked) ?? settings.lang ?? navigator.languages.map(langOf).find(Boolean) ?? "en";
  const theme = settings.theme === "system" ? (systemDark ? "dark" : "light") : settings.theme;
  const { shortcuts: pageKeys, pinyin } = settings;
  const preferences = useMemo(
    () => ({ lang, reduceMotion, pageKeys, pinyin, isDark: theme === "dark" }),
    [lang, reduceMotion, pageKeys, pinyin, theme],
  );

  const text = shellText[lang];
  const screen = SCREENS.find(({ route }) => route === link.route);
  const title = screen ? `${text.screens[screen.route]} · ${text.brand}` : text.brand;

  useLayoutEffect(() => {
    const root = document.documentElement;
    document.title = title;
    root.lang = text.tag;
    root.dataset.theme = theme;
    root.dataset.route = screen?.route;
    root.toggleAttribute("data-still", reduceMotion);
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", theme === "dark" ? "#1d1a17" : "#fbf7f0");
  }, [screen, title, text, theme, reduceMotion]);

  useLayoutEffect(() => {
    isChoosingLearner.value = false;
  }, [link]);

  // The control that led here may be gone, and the keyboard must not start again from the top.
  const main = useRef<HTMLElement>(null);
  const first = useRef(link).current;
  useLayoutEffect(() => {
    if (link !== first && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [link]);

  function content(): JSX.Element {
    if (isChoosingLearner.value || !learner.value) return <Learners />;
    if (asked !== undefined && !langOf(asked)) {
      return (
        <BadLink
          route={screen?.route}
          error={{ code: "bad-choice", field: "lang", value: asked, choices: LANGS }}
        />
      );
    }
    // An erase starts a screen afresh. Play's board holds nothing but what is stored, and would store its puzzle again.
    const erasuresSeen = screen?.route === "play" && !link.params.view ? 0 : erasures.value;
    return screen ? (
      <screen.View key={`${learner.value.id} ${erasuresSeen}`} link={link} />
    ) : (
      <BadLink error={{ code: "bad-route", value: link.route }} />
    );
  }

  return (
    <PreferencesContext.Provider value={preferences}>
      <Notices />
      {IS_WEBKIT && <Reminder />}
      <div class="page">
        <Header route={link.route} />
        <main ref={main} tabIndex={-1}>
          {content()}
        </main>
      </div>
    </PreferencesContext.Provider>
  );
}
