import { Check, ChevronDown, ChevronRight } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MiniBoard } from "../../board/MiniBoard.tsx";
import { movesAfter, outlineOf } from "../../puzzle/outline.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { outlineText, stepIn } from "./text.ts";
import type { OpenOutline } from "./useOutline.ts";

interface Props extends Pick<OpenOutline, "open" | "made">, Partial<Pick<OpenOutline, "seek" | "setOpen">> {
  readonly puzzle: Puzzle;
}

/** The nested steps, each with a picture of its result. Its host brings `outline.css`. */
export function Outline({ puzzle, open, made, seek, setOpen }: Props): JSX.Element {
  const text = useText(outlineText);
  // Eight disks open into 381 steps, so their pictures are not made again at each move.
  const rows = useMemo(() => {
    const { positionAt } = shortest(puzzle);
    return outlineOf(puzzle, ({ label }) => open.includes(label)).map((part) => ({
      part,
      picture: <MiniBoard position={positionAt(movesAfter(part))} pegs={puzzle.rules?.pegs} />,
    }));
  }, [puzzle, open]);

  return (
    <ol class="outline" aria-label={text.steps}>
      {rows.map(({ part, picture }) => {
        const { label, movesBefore, opens } = part;
        const isOpen = open.includes(label);
        const done = made >= movesAfter(part);
        const mark = isOpen ? ChevronDown : opens ? ChevronRight : done ? Check : undefined;
        const row = (
          <>
            <span class="words">
              <b>{label}</b> <span>{text.step(stepIn(part))}</span>
            </span>
            {picture}
          </>
        );
        return (
          <li
            key={label}
            style={{ marginLeft: `${Math.min(label.length - 1, 8) * 0.4}em` }}
            aria-current={!isOpen && !done && made >= movesBefore ? "step" : undefined}
          >
            {seek ? (
              <button type="button" class="step" onClick={() => seek(movesBefore)}>
                {row}
              </button>
            ) : (
              <div class="step">{row}</div>
            )}
            {setOpen && opens ? (
              <Button
                icon={mark}
                label={isOpen ? text.fold(label) : text.open(label)}
                onPress={() => setOpen(isOpen ? open.filter((other) => other !== label) : [...open, label])}
              />
            ) : (
              <span class="mark">{mark && <Icon of={mark} />}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
