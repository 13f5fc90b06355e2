import { StepBack, StepForward } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Button } from "../ui/Button.tsx";
import { Announcement } from "../ui/Message.tsx";
import { useText } from "../ui/preferences.ts";
import { reveal } from "../ui/reveal.ts";
import { useClock } from "../ui/useClock.ts";
import { Outline } from "../views/outline/Outline.tsx";
import { outlineText, stepIn } from "../views/outline/text.ts";
import { useOutline } from "../views/outline/useOutline.ts";
import { PlayButton } from "../views/replay/PlaybackControls.tsx";
import { useReported, type ViewProps } from "./events.ts";

const STEP_MS = 1500;

export function Steps({ puzzle: given, start, autoplay, emit }: ViewProps): JSX.Element {
  const text = useText(outlineText);
  const [puzzle] = useState(given);
  const steps = useOutline(puzzle, start);
  const { solution, made, step, forward } = steps;
  useReported(emit, puzzle, solution, made);

  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => setPlaying(autoplay), [autoplay]);
  const waited = useRef(0);
  useClock(playing && !!step, (ms) => {
    waited.current = (waited.current + ms) % STEP_MS;
    if (waited.current < ms) forward();
  });

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    reveal(list.current, list.current?.querySelector("[aria-current]"));
    if (!step) setPlaying(false);
  }, [step?.label]);

  function toggle(): void {
    if (!step) steps.seek(0n);
    setPlaying(!playing);
  }

  return (
    <>
      <Board {...steps.board} motionMs={600} />
      <div class="row transport" data-moves={String(made)}>
        <Button icon={StepBack} label={text.previous} disabled={made === 0n} onPress={steps.back} />
        <PlayButton player={{ playing, length: 1n, send: toggle }} />
        <Button icon={StepForward} label={text.next} disabled={!step} onPress={forward} />
      </div>
      <div ref={list} class="steps">
        <Outline puzzle={puzzle} {...steps} />
      </div>
      <Announcement text={step && !playing ? `${step.label} ${text.step(stepIn(step))}` : ""} />
    </>
  );
}
