import { lastPosition, positionOf, shownPosition, strideFrom } from "../../trace/detail.ts";
import { firstStep, runningCall, type Stride } from "../../trace/trace.ts";
import type { TraceView } from "../debugger/view.ts";
import { type Stepper, stepperOf } from "../replay/stepper.ts";
import type { Replay } from "./useReplay.ts";

/** One of a debugger's steps. While steps race by, any of them just stops at the one shown. */
export function striding(view: TraceView, kind: Stride, forwards: boolean): Stepper["next"] {
  const { trace, position, byLine, racing, goTo } = view;
  const target = racing ? position : strideFrom(trace, position, kind, forwards, byLine);
  return target === undefined ? undefined : () => goTo(target);
}

/** To the end of the running call, or to its start. */
export const skipping = (view: TraceView, forwards: boolean): Stepper["next"] =>
  striding(view, runningCall(view.now) ? "out" : "over", forwards);

/** What the step buttons do by line, by call or by move. */
export function replayStepper({ player, view, grain, grains, quiz }: Replay): Stepper {
  const { trace, position, byLine, goTo } = view;
  const played: Stepper = {
    ...stepperOf(player),
    // Play would give a question's answer away.
    ...(quiz.on && { playOrPause: undefined }),
    ...(grains.includes("call") && {
      skipBack: () => skipping(view, false)?.(),
      skip: () => skipping(view, true)?.(),
    }),
  };
  if (grain === "move") return played;

  const start = byLine ? BigInt(trace.detail?.stops[0] ?? 0) : positionOf(trace, firstStep(trace));
  const end = byLine ? lastPosition(trace) : shownPosition(trace, trace.last);
  return {
    ...played,
    toStart: position > start ? () => goTo(start) : undefined,
    back: striding(view, "into", false),
    next: striding(view, "into", true),
    toEnd: position < end ? () => goTo(end) : undefined,
  };
}
