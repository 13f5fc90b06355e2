import type { JSX } from "preact";
import type { Trace } from "../../trace/trace.ts";
import { CallTree } from "../../views/debugger/CallTree.tsx";
import { Debugger } from "../../views/debugger/Debugger.tsx";
import { viewTrace } from "../../views/debugger/view.ts";
import type { Player } from "../../views/replay/usePlayback.ts";
import { FunctionCard } from "./FunctionCard.tsx";

// These two read the trace themselves, so a frame that does not redraw them does not pay for it.
interface TraceProps {
  readonly trace: Trace;
  readonly player: Player;
}

export function RecursionPanel({ trace, player }: TraceProps): JSX.Element {
  const view = viewTrace(trace, player);
  return (
    <>
      <FunctionCard now={view.now} />
      <Debugger view={view} player={player} by="step" />
    </>
  );
}

export function Calls({ trace, player }: TraceProps): JSX.Element {
  return <CallTree view={viewTrace(trace, player)} />;
}
