import "./debugger.css";
import type { JSX } from "preact";
import type { Move } from "../../puzzle/position.ts";
import type { Frame, Snapshot } from "../../trace/trace.ts";
import { useText } from "../../ui/preferences.ts";
import { callName } from "./names.ts";
import { traceText } from "./text.ts";

const RACING_CALLS = 10;

interface Props {
  readonly now: Snapshot;
  /** The move of this step; absent where it breaks the rules. */
  readonly move: Move | undefined;
  /** Our own function waits at one of its three steps; a learner's waits at a line. */
  readonly by: "step" | "line";
  /** For a quiz: a returning call does not name its caller. */
  readonly quiz?: boolean;
  /** Moves race by, so nobody can scroll to the older calls, and only the newest are drawn. */
  readonly racing?: boolean;
}

export function CallStack({ now: { stack, event }, move, by, quiz, racing }: Props): JSX.Element {
  const text = useText(traceText);
  const hidden = racing ? Math.max(0, stack.length - RACING_CALLS) : 0;

  function doing({ call, at, index }: Frame, caller: Frame | undefined): string {
    if (at?.kind === "call" && quiz && call === stack[stack.length - 1]?.call) return text.resumes(index + 1);
    if (at?.kind === "call")
      return by === "step" && at.task ? text.waitsAtStep(index + 1, at.task) : text.waitsAtLine(at.line);
    if (at)
      return move
        ? text.moves(move, by === "step" && call.task?.disks !== 1 ? index + 1 : undefined)
        : text.fails;
    return event === "call" ? text.starts : text.returns(caller && !quiz ? callName(caller.call) : undefined);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <div class="call-stack" tabIndex={0}>
      <ol aria-label={text.stack}>
        {stack.slice(hidden).map((frame, row) => (
          <li key={row} aria-current={hidden + row === stack.length - 1 ? "step" : undefined}>
            <code>{callName(frame.call)}</code>
            <span>{doing(frame, stack[hidden + row - 1])}</span>
          </li>
        ))}
      </ol>
      {stack.length === 0 && <p class="muted">{text.noCall}</p>}
    </div>
  );
}
