import "./race.css";
import { Flag, Shuffle, Square } from "lucide";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isBusy, SIDES } from "../../../game/race.ts";
import { playDisks } from "../../../game/sizes.ts";
import { paramErrorText } from "../../../i18n/params.ts";
import type { ParamError } from "../../../puzzle/params.ts";
import { type Puzzle, puzzleKey, usualPuzzle } from "../../../puzzle/puzzle.ts";
import { shuffled } from "../../../puzzle/shuffle.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { PreferencesContext, usePreferences, useText } from "../../../ui/preferences.ts";
import { SizePicker } from "../../../ui/SizePicker.tsx";
import { RulesButton } from "../../rules/RulesButton.tsx";
import { sizeWithin } from "../../rules/size.ts";
import { RaceLane } from "./RaceLane.tsx";
import { raceText } from "./text.ts";
import { names, type TimedRace } from "./useRace.ts";

interface Props extends TimedRace {
  /** Said to the room while the race is under way. */
  readonly notice?: string;
  readonly onPuzzle: (puzzle: Puzzle) => void;
}

export function Track({ race, send, notice, onPuzzle }: Props): JSX.Element {
  const text = useText(raceText);
  const explain = useText(paramErrorText);
  const { puzzle } = race.lanes[0].game;
  const [error, setError] = useState<ParamError | undefined>(undefined);
  // Two players cannot share one focus, so a race's keys always work page-wide.
  const preferences = usePreferences();
  const racing = useMemo(() => ({ ...preferences, pageKeys: true }), [preferences]);
  const track = useRef<HTMLDivElement>(null);
  const busy = isBusy(race);
  const disks = puzzle.from.length;

  const open = (size: number, rules = puzzle.rules): void => onPuzzle(usualPuzzle(size, rules));

  useLayoutEffect(() => {
    setError(undefined);
    // Start becomes End, and a stray Space must not press it.
    if (busy) track.current?.focus({ preventScroll: true });
  }, [busy, puzzle]);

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
        {busy ? (
          <p role="alert">{notice}</p>
        ) : (
          <div class="row">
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
        )}
        <Button
          primary={!busy}
          icon={busy ? Square : Flag}
          onPress={() => send({ type: busy ? "end" : "start" })}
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
              key={`${puzzleKey(puzzle)} ${side}`}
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
