import type { JSX } from "preact";
import type { Player } from "../../board/usePlayback.ts";
import type { Trace } from "../../core/trace.ts";
import { CallTree } from "../trace/CallTree.tsx";
import { Debugger } from "../trace/Debugger.tsx";
import { viewTrace } from "../trace/view.ts";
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
      <FunctionCard line={view.now.line} />
      <Debugger view={view} player={player} by="step" />
    </>
  );
}

export function Calls({ trace, player }: TraceProps): JSX.Element {
  return <CallTree view={viewTrace(trace, player)} />;
}
