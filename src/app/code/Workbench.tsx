import { Play, Square } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { paramErrorText } from "../../i18n/params.ts";
import type { ParamError } from "../../puzzle/params.ts";
import { tower } from "../../puzzle/position.ts";
import { LIMITS } from "../../runner/run.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { mirror } from "../links/address.ts";
import { outputText } from "./output/text.ts";
import { Result } from "./result/Result.tsx";
import { codeText } from "./text.ts";
import type { Status } from "./useAttempt.ts";

export const CODE_DISKS = { min: 1, max: LIMITS.disks, usual: 3 };

interface Props {
  readonly mode: keyof typeof codeText.en.modes;
  readonly status: Status;
  readonly size: number;
  /** Absent where nothing can run. */
  readonly onRun?: (size: number) => void;
  readonly onStop: () => void;
  readonly onSize?: () => void;
  readonly notice?: string;
  /** Takes the size picker's place beside Run. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What the four ways share: the input with its Run button, and the result beside or under it. */
export function Workbench({
  mode,
  status,
  onRun,
  onStop,
  onSize,
  notice,
  tools,
  children,
  ...props
}: Props): JSX.Element {
  const text = useText(codeText);
  const explain = useText(paramErrorText);
  const fileChanged = useText(outputText).changed;
  const [size, setSize] = useState(props.size);
  const [error, setError] = useState<ParamError | undefined>(undefined);
  useEffect(() => setSize(props.size), [props.size]);

  const result = useRef<HTMLDivElement>(null);
  const serial = status.kind === "done" ? status.serial : 0;
  useEffect(() => {
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (serial && (top > innerHeight / 2 || top < 0)) result.current?.scrollIntoView();
  }, [serial]);

  function choose(disks: number): void {
    setSize(disks);
    onSize?.();
    setError(undefined);
    mirror("code", { mode, disks: String(disks) });
  }

  const busy = status.kind === "busy";
  const refusal =
    status.kind === "refused" && (status.why === "changed-file" ? fileChanged : text.obstacles[status.why]);
  const complaint = (error && explain(error)) || notice || refusal;

  return (
    <div class="workbench">
      <div class="stack">
        <p class="muted small">{text.intro[mode]}</p>
        {children}
        <div class="row wrap run-bar">
          {tools ?? <SizePicker disks={size} range={CODE_DISKS} onChoose={choose} onError={setError} />}
          <Button
            primary
            icon={busy ? Square : Play}
            disabled={!onRun}
            onPress={busy ? onStop : () => onRun?.(size)}
          >
            {busy ? text.stop : text.run}
          </Button>
        </div>
        <div class="run-status" role="status">
          {busy
            ? status.loading
              ? text.loading
              : text.running
            : complaint && <p class="complaint">{complaint}</p>}
          {busy && status.progress !== undefined && (
            <progress aria-label={text.loading} value={status.progress} />
          )}
        </div>
      </div>
      <div ref={result} class="stack result">
        {status.kind === "done" ? (
          <Result
            key={status.serial}
            attempt={status.attempt}
            lines={status.lines}
            prose={mode === "blanks"}
            old={status.old === true}
          />
        ) : (
          <>
            <p class="card muted">{text.waiting}</p>
            <div class="arena">
              <Board position={tower(size, "A")} goal="C" />
            </div>
          </>
        )}
      </div>
    </div>
  );
}
