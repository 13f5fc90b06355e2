import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { playDisks, WATCH_DISKS } from "../game/sizes.ts";
import { langOf } from "../i18n/lang.ts";
import { paramErrorText } from "../i18n/params.ts";
import { type ParamError, puzzleFrom } from "../puzzle/params.ts";
import { puzzleKey } from "../puzzle/puzzle.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import { choiceFrom, parseStep } from "../puzzle/view-params.ts";
import { PreferencesContext } from "../ui/preferences.ts";
import { REDUCED_MOTION, useMedia } from "../ui/useMedia.ts";
import { WithSolver } from "../views/replay/WithSolver.tsx";
import type { Emit } from "./events.ts";
import { Playable } from "./Playable.tsx";
import { Steps } from "./Steps.tsx";
import { Watchable } from "./Watchable.tsx";

export const ATTRIBUTES = ["disks", "mode", "from", "to", "rules", "step", "autoplay", "lang"] as const;
export type Attributes = Readonly<Record<string, string | undefined>>;

const MODES = {
  play: { View: Playable, sizes: playDisks },
  watch: { View: Watchable, sizes: WATCH_DISKS },
  steps: { View: Steps, sizes: playDisks },
};

export function Widget({
  attributes,
  emit,
}: {
  readonly attributes: Attributes;
  readonly emit: Emit;
}): JSX.Element {
  const { step = "0", autoplay = "false" } = attributes;
  const lang = langOf(attributes.lang) ?? "en";
  const reduceMotion = useMedia(REDUCED_MOTION);
  const preferences = useMemo(() => ({ lang, reduceMotion, pageKeys: false }), [lang, reduceMotion]);
  const refusal = (error: ParamError): JSX.Element => (
    <p class="refusal" role="alert">
      <code>&lt;hanoi-tower&gt;</code> {paramErrorText[lang](error)}
    </p>
  );

  const mode = choiceFrom(attributes, "mode", ["play", "watch", "steps"]);
  if (!mode.ok) return refusal(mode.error);
  const { View, sizes } = MODES[mode.value ?? "play"];
  const parsed = puzzleFrom(attributes, sizes);
  if (!parsed.ok) return refusal(parsed.error);
  const puzzle = parsed.value;

  function view(): JSX.Element {
    const start = parseStep(View === Playable ? "0" : step, fewestMoves(puzzle));
    // Vue writes a false value out.
    const plays = autoplay !== "false" && !reduceMotion;
    return start.ok ? (
      <View
        key={puzzleKey(puzzle) + start.value}
        puzzle={puzzle}
        start={start.value}
        autoplay={plays}
        emit={emit}
      />
    ) : (
      refusal(start.error)
    );
  }

  return (
    <PreferencesContext.Provider value={preferences}>
      <WithSolver puzzle={puzzle}>{view}</WithSolver>
    </PreferencesContext.Provider>
  );
}
