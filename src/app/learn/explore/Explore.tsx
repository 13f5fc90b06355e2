import { StepBack, StepForward } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { paramErrorText } from "../../../i18n/params.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { outline, type Step } from "../../../puzzle/outline.ts";
import { checkDisks, typedNumber, usualPuzzle } from "../../../puzzle/puzzle.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { Button } from "../../../ui/Button.tsx";
import { Stage } from "../../../ui/layout/Stage.tsx";
import { Message } from "../../../ui/Message.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { SizePicker } from "../../../ui/SizePicker.tsx";
import { Figure } from "../../../views/figures/Figure.tsx";
import { Outline } from "../../../views/figures/Outline.tsx";
import { outlineText } from "../../../views/figures/text.ts";
import { go } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { afterStep, judgeStep } from "../judge.ts";
import { exploreText } from "./text.ts";

const SIZES = { min: 2, max: 8, usual: 4 };

/** The outline of any small tower, with any step open or folded. A folded step moves as one bundle. */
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
  const text = exploreText[lang];
  const [open, setOpen] = useState<readonly string[]>([]);
  const [cursor, setCursor] = useState(0n);
  const [wrong, setWrong] = useState<string | undefined>(undefined);

  const task = { disks, from: "A", to: "C" } as const;
  const solution = shortest(usualPuzzle(disks));
  const isOpen = (step: Step): boolean => open.includes(step.label);
  const playable = [...outline(task, isOpen)].filter((step) => !isOpen(step));
  const step = playable.find(({ movesBefore, moves }) => cursor < movesBefore + moves);
  // Folding a step that is half done takes the board back to its start.
  const made = step?.movesBefore ?? solution.length;
  const previous = playable.filter(({ movesBefore }) => movesBefore < made).pop();
  const position = solution.positionAt(made);
  const everything = [...outline(task, () => true)].filter(({ opens }) => opens).map(({ label }) => label);
  const allOpen = everything.length > 0 && everything.every((label) => open.includes(label));

  function seek(moves: bigint): void {
    setCursor(moves);
    setWrong(undefined);
  }

  function setOpenSteps(labels: readonly string[]): void {
    setOpen(labels);
    seek(made);
  }

  const forward = (): void => step && seek(made + step.moves);
  const bundle = step?.opens ? step.disks : 0;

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
          <Outline
            task={task}
            open={open}
            made={made}
            onChoose={({ movesBefore }) => seek(movesBefore)}
            onToggle={({ label }) =>
              setOpenSteps(open.includes(label) ? open.filter((other) => other !== label) : [...open, label])
            }
          />
        </Figure>
      }
      message={
        <Message
          text={wrong ?? (step ? text.exploring(step, outlineText[lang].step(step)) : text.explored)}
          bad={wrong !== undefined}
        />
      }
      controls={
        <div class="row answers">
          <Button
            icon={StepBack}
            label={text.previousStep}
            disabled={!previous}
            onPress={() => seek(previous?.movesBefore ?? 0n)}
          />
          <Button icon={StepForward} label={text.nextStep} disabled={!step} onPress={forward} />
          <Button
            class="answer"
            disabled={everything.length === 0}
            onPress={() => setOpenSteps(allOpen ? [] : everything)}
          >
            {allOpen ? text.foldAll : text.openAll}
          </Button>
        </div>
      }
    >
      <Board
        position={position}
        goal="C"
        roles={step ?? null}
        carry={bundle || 1}
        headroom={disks - 1}
        marks={{ bundle, arrow: step, ghost: step && afterStep(position, step) }}
        input={
          step && {
            turn: step.label,
            onEmpty: (peg) => setWrong(puzzleText[lang].illegal({ code: "empty-peg", peg })),
            onHop(hop) {
              const reply = judgeStep(step, position, hop, lang);
              if (reply.done) forward();
              else setWrong(reply.wrong);
            },
          }
        }
      />
    </Stage>
  );
}
