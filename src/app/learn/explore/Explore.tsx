import "../../../views/outline/outline.css";
import "./explore.css";
import { StepBack, StepForward } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { paramErrorText } from "../../../i18n/params.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { outlineOf } from "../../../puzzle/outline.ts";
import { checkDisks, typedNumber, usualPuzzle } from "../../../puzzle/puzzle.ts";
import { stepAt } from "../../../puzzle/three-steps.ts";
import { Button } from "../../../ui/Button.tsx";
import { Stage } from "../../../ui/layout/Stage.tsx";
import { Message } from "../../../ui/Message.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { SizePicker } from "../../../ui/SizePicker.tsx";
import { recursionTrace } from "../../../views/debugger/hanoi-function/trace.ts";
import { Figure } from "../../../views/figures/Figure.tsx";
import { Outline } from "../../../views/outline/Outline.tsx";
import { outlineText } from "../../../views/outline/text.ts";
import { useOutline } from "../../../views/outline/useOutline.ts";
import { SaveButton } from "../../export/SaveButton.tsx";
import { go } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { objectionTo } from "./judge.ts";
import { exploreText } from "./text.ts";

const SIZES = { min: 2, max: 8, usual: 4 };

/** The outline of any small tower, with any step open or folded. */
export function Explore({ link }: { readonly link: Link }): JSX.Element {
  const size = checkDisks(typedNumber(link.params.disks) ?? SIZES.usual, SIZES);
  return size.ok ? (
    <Explorer key={size.value} disks={size.value} />
  ) : (
    <BadLink route="learn" error={size.error} />
  );
}

function Explorer({ disks }: { readonly disks: number }): JSX.Element {
  const { lang } = usePreferences();
  const [text, words] = [exploreText[lang], outlineText[lang]];
  const puzzle = useMemo(() => usualPuzzle(disks), [disks]);
  const steps = useOutline(puzzle);
  const { open, made, board, solution } = steps;
  const [wrong, setWrong] = useState<string | undefined>(undefined);
  useLayoutEffect(() => setWrong(undefined), [made, open]);

  const task = { disks, from: "A", to: "C" } as const;
  const step = steps.step && stepAt(task, steps.step.label);
  const everything = useMemo(
    () => outlineOf(puzzle, () => true).flatMap(({ opens, label }) => (opens ? [label] : [])),
    [puzzle],
  );
  const allOpen = everything.length > 0 && everything.every((label) => open.includes(label));

  return (
    <Stage
      class="lesson"
      head={
        <SizePicker
          disks={disks}
          range={SIZES}
          onChoose={(size) => go("learn", { lesson: "explore", disks: String(size) })}
          onError={(error) => setWrong(paramErrorText[lang](error))}
        />
      }
      status={
        <Figure label={text.title}>
          <p class="caption">{words.task(task)}</p>
          <Outline puzzle={puzzle} {...steps} />
        </Figure>
      }
      message={
        <Message
          text={wrong ?? (step ? text.exploring(step, words.step(step)) : text.explored)}
          bad={wrong !== undefined}
        />
      }
      controls={
        <div class="row answers">
          <Button icon={StepBack} label={words.previous} disabled={made === 0n} onPress={steps.back} />
          <Button icon={StepForward} label={words.next} disabled={!step} onPress={steps.forward} />
          <Button
            class="answer"
            disabled={everything.length === 0}
            onPress={() => steps.setOpen(allOpen ? [] : everything)}
          >
            {allOpen ? text.foldAll : text.openAll}
          </Button>
          <SaveButton
            subject={() => ({
              trace: recursionTrace(puzzle),
              moves: {
                timeline: solution,
                cursor: made,
                board,
                caption: step && `${step.label}  ${words.step(step)}`,
              },
            })}
          />
        </div>
      }
    >
      <Board
        {...board}
        carry={step?.opens ? step.disks : 1}
        input={
          step && {
            turn: step.label,
            onEmpty: (peg) => setWrong(puzzleText[lang].illegal({ code: "empty-peg", peg })),
            onHop(hop) {
              const objection = objectionTo(hop, step, board.position, lang);
              if (objection) setWrong(objection);
              else steps.forward();
            },
          }
        }
      />
    </Stage>
  );
}
