import { Check, ChevronDown, ChevronRight } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MiniBoard } from "../../board/MiniBoard.tsx";
import { movesAfter } from "../../puzzle/outline.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { reveal } from "../../ui/reveal.ts";
import { outlineText, stepIn } from "./text.ts";
import type { OpenOutline } from "./useOutline.ts";

/** The nested steps, each with a picture of its result. Its host brings `outline.css`. */
export function Outline({ outline }: { readonly outline: OpenOutline }): JSX.Element {
  const { puzzle, open, parts, made, step, seek, setOpen } = outline;
  const text = useText(outlineText);
  // Eight disks open into 381 steps, so their pictures are not made again at each move.
  const pictures = useMemo(() => {
    const { positionAt } = shortest(puzzle);
    return parts.map((part) => (
      <MiniBoard key={part.label} position={positionAt(movesAfter(part))} pegs={puzzle.rules?.pegs} />
    ));
  }, [parts]);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => reveal(list.current, list.current?.querySelector(step ? "[aria-current]" : "li:last-child")),
    [step?.label, !step && parts],
  );

  return (
    <ol ref={list} class="outline" aria-label={text.steps}>
      {parts.map((part, at) => {
        const { label, movesBefore, opens } = part;
        const isOpen = open.includes(label);
        return (
          <li
            key={label}
            class={opens ? "opens" : undefined}
            style={{ marginLeft: `${Math.min(label.length - 1, 8) * 0.4}em` }}
            aria-current={part === step ? "step" : undefined}
          >
            <button type="button" class="step" onClick={() => seek(movesBefore)}>
              <b>{label}</b> <span class="words">{text.step(stepIn(part))}</span>
              {pictures[at]}
            </button>
            {opens ? (
              <Button
                icon={isOpen ? ChevronDown : ChevronRight}
                label={isOpen ? text.fold(label) : text.open(label)}
                onPress={() => setOpen(isOpen ? open.filter((other) => other !== label) : [...open, label])}
              />
            ) : (
              <span class="mark">{made > movesBefore && <Icon of={Check} />}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
