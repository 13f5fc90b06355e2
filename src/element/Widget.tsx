import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { playDisks, WATCH_DISKS } from "../game/sizes.ts";
import { langOf } from "../i18n/lang.ts";
import { paramErrorText } from "../i18n/params.ts";
import { choiceFrom, puzzleFrom } from "../puzzle/params.ts";
import { puzzleKey } from "../puzzle/puzzle.ts";
import { PreferencesContext } from "../ui/preferences.ts";
import { REDUCED_MOTION, useMedia } from "../ui/useMedia.ts";
import { WithSolver } from "../views/replay/WithSolver.tsx";
import type { Emit } from "./events.ts";
import { Playable } from "./Playable.tsx";
import { Watchable } from "./Watchable.tsx";

export const ATTRIBUTES = ["disks", "mode", "from", "to", "rules", "lang"] as const;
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
  const puzzle = mode.ok ? puzzleFrom(attributes, watching ? WATCH_DISKS : playDisks) : mode;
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
      <WithSolver puzzle={puzzle.value}>
        {() => <View key={puzzleKey(puzzle.value)} puzzle={puzzle.value} emit={emit} />}
      </WithSolver>
    </PreferencesContext.Provider>
  );
}
