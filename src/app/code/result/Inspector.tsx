import type { JSX } from "preact";
import type { Marked } from "../../../tasks/marked.ts";
import { NO_TRACE } from "../../../trace/trace.ts";
import { Throttled } from "../../../ui/Throttled.tsx";
import { Printed } from "../../../views/debugger/Printed.tsx";
import { StackCard } from "../../../views/debugger/StackCard.tsx";
import type { Replay } from "../../../views/debugger/useReplay.ts";

/** The stack and the output at the cursor, where the run has them and no other pane shows them. */
export function Inspector({
  replay: { view },
  outcome,
}: {
  readonly replay: Replay;
  readonly outcome: Marked;
}): JSX.Element | null {
  const { trace, picture, output } = outcome;
  const hasStack = trace && (picture || !trace.detail?.hasData);
  if (!hasStack && !output) return null;
  return (
    <div class={hasStack ? "inspector" : "inspector low"}>
      <Throttled racing={view.racing} holdMs={400}>
        {hasStack && <StackCard view={view} />}
        {output && <Printed view={view} output={view.trace === NO_TRACE && trace ? "" : output} />}
      </Throttled>
    </div>
  );
}
