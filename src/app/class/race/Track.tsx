import "./race.css";
import { Flag, Shuffle, Square } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isBusy, SIDES } from "../../../game/race.ts";
import { playDisks } from "../../../game/sizes.ts";
import { paramErrorText } from "../../../i18n/params.ts";
import type { ParamError } from "../../../puzzle/params.ts";
import { type Puzzle, shuffled, usualPuzzle } from "../../../puzzle/puzzle.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { PreferencesContext, usePreferences, useText } from "../../../ui/preferences.ts";
import { SizePicker } from "../../../ui/SizePicker.tsx";
import { RulesButton } from "../../rules/RulesButton.tsx";
import { sizeWithin } from "../../rules/size.ts";
import { forThisVisit } from "../../visit.ts";
import { RaceLane } from "./RaceLane.tsx";
import { raceText } from "./text.ts";
import { useRace } from "./useRace.ts";

/** They outlast a change of puzzle or tab, and a reload. */
const names = forThisVisit<readonly string[]>("racers", ["", ""]);

interface Props {
  readonly puzzle: Puzzle;
  readonly onPuzzle: (puzzle: Puzzle) => void;
}

export function Track({ puzzle, onPuzzle }: Props): JSX.Element {
  const text = useText(raceText);
  const explain = useText(paramErrorText);
  const { race, send } = useRace(puzzle, names);
  const [error, setError] = useState<ParamError | undefined>(undefined);
  // Two players cannot share one focus, so a race's keys always work page-wide.
  const preferences = usePreferences();
  const racing = useMemo(() => ({ ...preferences, pageKeys: true }), [preferences]);
  const track = useRef<HTMLDivElement>(null);
  const busy = isBusy(race);
  const disks = puzzle.from.length;

  const open = (size: number, rules = puzzle.rules): void => onPuzzle(usualPuzzle(size, rules));

  function start(): void {
    setError(undefined);
    send({ type: "start" });
    // Start becomes End, and a stray Space must not press it.
    track.current?.focus({ preventScroll: true });
  }

  const ran = race.phase === "over" && race.started > 0;
  useEffect(() => {
    if (ran)
      document
        .querySelector(".results tbody tr:nth-child(2), .results tbody tr:only-child")
        ?.scrollIntoView({ block: "nearest" });
  }, [ran]);

  return (
    <div ref={track} class={classes("track", busy && "under-way", ran && "over")} tabIndex={-1}>
      <div class="row race-bar">
        <div class={busy ? "row resting" : "row"}>
          <SizePicker disks={disks} range={playDisks(puzzle.rules)} onChoose={open} onError={setError} />
          <Button
            icon={Shuffle}
            label={text.shuffle}
            onPress={() => onPuzzle(shuffled(disks, Math.random, puzzle.from, puzzle.rules))}
          />
          <RulesButton
            rules={puzzle.rules}
            onChoose={(rules) => open(sizeWithin(rules.playable, disks), rules)}
          />
        </div>
        <Button
          primary={!busy}
          icon={busy ? Square : Flag}
          onPress={busy ? () => send({ type: "end" }) : start}
        >
          {busy ? text.end : text.start}
        </Button>
      </div>
      {error && (
        <p class="complaint" role="alert">
          {explain(error)}
        </p>
      )}
      <div class="lanes">
        <PreferencesContext.Provider value={racing}>
          {SIDES.map((side) => (
            <RaceLane
              key={side}
              race={race}
              send={send}
              side={side}
              name={names.value[side] ?? ""}
              onName={(name) => {
                // The times on show belong to the old names.
                send({ type: "clear" });
                names.value = names.value.map((old, one) => (one === side ? name : old));
              }}
            />
          ))}
        </PreferencesContext.Provider>
        <div class={race.countdown > 0 ? "countdown" : "unseen"} aria-live="assertive">
          {race.countdown > 0 ? race.countdown : race.phase === "running" && text.go}
        </div>
      </div>
    </div>
  );
}
