// The buttons that the very first tower does without.
import "./tools.css";
import { CalendarDays, History, Layers, Package, Shuffle } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Puzzle, puzzleKey, usualPuzzle } from "../../../puzzle/puzzle.ts";
import { shuffled } from "../../../puzzle/shuffle.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { currentLink } from "../../links/address.ts";
import { RulesButton } from "../../rules/RulesButton.tsx";
import { sizeWithin } from "../../rules/size.ts";
import { isSettingsOpen } from "../../settings-open.ts";
import { isTodays, today } from "../../today.ts";
import { openPuzzle, openSize } from "../open.ts";
import { toolText } from "./text.ts";
import { nextUnfinished, openGame } from "./unfinished.ts";

/** The ways to another game of this size. */
export function OtherGames({
  puzzle,
  onLeave,
}: {
  readonly puzzle: Puzzle;
  readonly onLeave: () => void;
}): JSX.Element {
  const text = useText(toolText);
  const { from, rules } = puzzle;
  const usual = usualPuzzle(from.length, rules);
  const isUsual = puzzleKey(puzzle) === puzzleKey(usual);
  // Looked for on arrival and after Settings, where a file may have brought one, and not at each move.
  const waiting = useMemo(
    () => nextUnfinished(puzzle),
    [puzzleKey(puzzle), currentLink.value, isSettingsOpen.value],
  );

  function resume(): void {
    onLeave();
    const next = nextUnfinished(puzzle);
    if (next) openGame(next);
  }

  return (
    <>
      {waiting && <Button icon={History} label={text.unfinished} onPress={resume} />}
      {!isUsual && <Button icon={Layers} label={text.fullTower} onPress={() => openPuzzle(usual)} />}
      <Button
        icon={Shuffle}
        label={text.shuffle}
        onPress={() => openPuzzle(shuffled(from.length, Math.random, from, rules))}
      />
    </>
  );
}

export function OtherPuzzles({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const { daily } = useText(toolText);
  const isDaily = isTodays(puzzle);
  return (
    <div class="row corner right">
      <RulesButton
        rules={puzzle.rules}
        onChoose={(rules) => openSize(sizeWithin(rules.playable, puzzle.from.length), rules)}
      />
      <Button
        icon={CalendarDays}
        label={daily}
        pressed={isDaily || undefined}
        onPress={() => openPuzzle(today().puzzle)}
      >
        {isDaily && daily}
      </Button>
    </div>
  );
}

export const BundleButton = (props: {
  readonly pressed: boolean;
  readonly disabled: boolean;
  readonly onPress: () => void;
}): JSX.Element => <Button class="corner" icon={Package} label={useText(toolText).wrap} {...props} />;
