import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PLAY_DISKS, WATCH_DISKS } from "../game/sizes.ts";
import { langOf } from "../i18n/lang.ts";
import { paramErrorText } from "../i18n/params.ts";
import { choiceFrom, puzzleFrom } from "../puzzle/params.ts";
import { PreferencesContext } from "../ui/preferences.ts";
import { REDUCED_MOTION, useMedia } from "../ui/useMedia.ts";
import type { Emit } from "./events.ts";
import { Playable } from "./Playable.tsx";
import { Watchable } from "./Watchable.tsx";

export const ATTRIBUTES = ["disks", "mode", "from", "to", "lang"] as const;
export type Attributes = Readonly<Record<string, string | undefined>>;

export function Widget({
  attributes,
  emit,
}: {
  readonly attributes: Attributes;
  readonly emit: Emit;
}): JSX.Element {
  const lang = langOf(attributes.lang) ?? "en";
  const reduceMotion = useMedia(REDUCED_MOTION);
  const preferences = useMemo(() => ({ lang, reduceMotion, pageKeys: false }), [lang, reduceMotion]);

  const mode = choiceFrom(attributes, "mode", ["play", "watch"]);
  const watching = mode.ok && mode.value === "watch";
  const puzzle = mode.ok ? puzzleFrom(attributes, watching ? WATCH_DISKS : PLAY_DISKS) : mode;
  if (!puzzle.ok) {
    return (
      <p class="refusal" role="alert">
        <code>&lt;hanoi-tower&gt;</code> {paramErrorText[lang](puzzle.error)}
      </p>
    );
  }
  const View = watching ? Watchable : Playable;
  return (
    <PreferencesContext.Provider value={preferences}>
      <View key={puzzle.value.from + puzzle.value.to} puzzle={puzzle.value} emit={emit} />
    </PreferencesContext.Provider>
  );
}
