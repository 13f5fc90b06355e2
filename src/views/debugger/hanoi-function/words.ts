import type { Lang } from "../../../i18n/lang.ts";
import type { Timeline } from "../../../puzzle/timeline.ts";
import { type Frame, runningCall, type Snapshot } from "../../../trace/trace.ts";
import { functionText } from "./text.ts";
import { stretchOf, taskOf } from "./trace.ts";

/** Our own function is at one of its steps, where a learner's is at a line. */
export const ownSteps =
  (lang: Lang) =>
  ({ call, at, index }: Frame, now: Snapshot): string | undefined => {
    const text = functionText[lang];
    if (!at) return undefined;
    const { size: disk, from, to } = stretchOf(at);
    if (at.kind !== "call")
      return text.moves({ disk, from, to }, call.body().length > 1 ? index + 1 : undefined);
    return call === runningCall(now) ? text.resumes(index + 1) : text.waitsAtStep(index + 1, taskOf(at));
  };

/** A learner's function at one of its moves. `legal` has those up to the first that breaks the rules. */
export const ownMoves =
  (legal: Timeline, lang: Lang) =>
  ({ at }: Frame): string | undefined => {
    if (at?.kind !== "effect") return undefined;
    const text = functionText[lang];
    return at.effectsBefore < legal.length ? text.moves(legal.moveAt(at.effectsBefore)) : text.fails;
  };
