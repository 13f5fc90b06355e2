import "../../ui/progress.css";
import { Play, Square } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { obstacleText } from "../../i18n/obstacles.ts";
import { paramErrorText } from "../../i18n/params.ts";
import type { ParamError } from "../../puzzle/params.ts";
import type { Task } from "../../tasks/task.ts";
import { AfterPaint } from "../../ui/AfterPaint.tsx";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { Throttled } from "../../ui/Throttled.tsx";
import { useListener } from "../../ui/useListener.ts";
import { useMedia, WIDE } from "../../ui/useMedia.ts";
import { Printed } from "../../views/debugger/Printed.tsx";
import { goToLine } from "../../views/debugger/view.ts";
import { outputText } from "./output/text.ts";
import { keepPlace } from "./place.ts";
import { Picture } from "./result/Picture.tsx";
import { runOf, useMarkedReplay } from "./result/useMarkedReplay.ts";
import { RunningLine, RunToLine } from "./running-line.ts";
import { codeText } from "./text.ts";
import type { Status } from "./useMarking.ts";

interface Props {
  readonly way: "program" | "example" | "output";
  readonly status: Status;
  readonly verdict: ComponentChildren;
  readonly task: Task;
  /** The size at first. */
  readonly size: number;
  /** Absent where nothing can run. */
  readonly onRun?: (size: number) => void;
  readonly onStop: () => void;
  readonly onSize?: () => void;
  readonly notice?: string;
  /** Where a link wants the run to open. */
  readonly position?: bigint;
  /** Stands beside Run. It is given the cursor's position. */
  readonly tools?: (position: bigint) => ComponentChildren;
  readonly children: ComponentChildren;
}

/** What the ways in share: the input with its Run button, and the run at one cursor in all the other parts. */
export function Workbench({
  way,
  status,
  verdict,
  onRun,
  onStop,
  onSize,
  notice,
  tools,
  position,
  children,
  task,
  size: first,
}: Props): JSX.Element {
  const text = useText(codeText);
  const explain = useText(paramErrorText);
  const fileChanged = useText(outputText).changed;
  const obstacles = useText(obstacleText);
  const isWide = useMedia(WIDE);
  const [size, setSize] = useState(first);
  const [error, setError] = useState<ParamError | undefined>(undefined);
  useEffect(() => setSize(first), [first]);

  const done = status.kind === "done" ? status : undefined;
  const outcome = done?.outcome;
  const replay = useMarkedReplay(outcome, way !== "program", position, done?.isEarly);
  const { line, event, text: value } = replay.view.now;
  const isLit = done !== undefined && !done.old && !replay.view.racing;
  const running = useMemo(
    () => (isLit && line ? { line, value: event === "return" ? value : undefined } : undefined),
    [isLit, line, event, value],
  );

  const { detail } = replay.view.trace;
  const runTo = (chosen: number): void => goToLine(replay.view, chosen);

  // The output keeps its room during the next run, so that Stop stays where Run was.
  const latest = useRef(outcome);
  latest.current = outcome ?? latest.current;

  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (outcome && (top > innerHeight / 4 || top < 0)) result.current?.scrollIntoView();
  }, [runOf(outcome)]);

  const busy = status.kind === "busy";
  useListener(window, "keydown", ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === "Enter" && (ctrlKey || metaKey) && !busy) onRun?.(size);
  });

  function choose(disks: number): void {
    setSize(disks);
    onSize?.();
    setError(undefined);
    keepPlace({ disks: String(disks) });
  }

  const idle = task.picture?.(size);
  const refusal =
    status.kind === "refused" && (status.why === "changed-file" ? fileChanged : obstacles[status.why]);
  const complaint = (error && explain(error)) || notice || refusal;

  return (
    <>
      <div class="write">
        <RunningLine.Provider value={running}>
          <RunToLine.Provider value={detail && isLit ? runTo : undefined}>{children}</RunToLine.Provider>
        </RunningLine.Provider>
        <div class="row run-bar">
          {task.sizes && way !== "output" && (
            <SizePicker disks={size} range={task.sizes} onChoose={choose} onError={setError} />
          )}
          <Button
            primary
            icon={busy ? Square : Play}
            disabled={!onRun}
            onPress={busy ? onStop : () => onRun?.(size)}
          >
            {busy ? text.stop : text.run}
          </Button>
          {tools?.(replay.view.position)}
        </div>
      </div>
      <div ref={result} class="outcome">
        <div class="run-status" role="status">
          {busy ? (
            <div class="card">
              {status.loading ? text.loading : text.running}
              {status.progress !== undefined && (
                <progress aria-label={text.loading} value={status.progress} />
              )}
            </div>
          ) : (
            complaint && <p class="complaint">{complaint}</p>
          )}
        </div>
        {verdict || (!busy && <p class="card muted waiting">{text.waiting[idle?.kind ?? "tree"]}</p>)}
        <Picture replay={replay} done={done} idle={idle} />
      </div>
      {way !== "output" && latest.current?.output && (
        <AfterPaint when={!isWide}>
          <Throttled racing={replay.view.racing} holdMs={400}>
            <Printed view={replay.view} output={outcome?.output ?? ""} />
          </Throttled>
        </AfterPaint>
      )}
    </>
  );
}
