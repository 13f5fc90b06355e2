import { CalendarDays } from "lucide";
import type { JSX } from "preact";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { RulesButton } from "../rules/RulesButton.tsx";
import { sizeWithin } from "../rules/size.ts";
import { isTodays, today } from "../today.ts";
import { openPuzzle, openSize } from "./open.ts";
import { playText } from "./text.ts";

export function OtherPuzzles({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const { daily } = useText(playText);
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
