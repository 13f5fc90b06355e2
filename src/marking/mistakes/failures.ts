import type { Run } from "../../runner/run.ts";
import { isWithin } from "../../runner/syntax.ts";
import { callTreeOf } from "../call-tree.ts";
import type { Mistake } from "./mistake.ts";
import { asMeant } from "./stray-characters.ts";

/** The character is given as itself, or as `U+3000`. */
function punctuation(character: string, line: number | undefined): Mistake | undefined {
  const typed = character.replace(/^U\+(.+)/, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const meant = asMeant(typed);
  return meant !== typed ? { kind: "punctuation", typed, meant, line } : undefined;
}

/** A recursion that never ends overflows its numbers too, and that is not its fault. */
function mistakeOfHazard({ hazard, failure }: Run): Mistake | undefined {
  if (!hazard || (failure?.kind === "limit" && hazard.kind === "overflow")) return undefined;
  const isNarrow = hazard.kind === "overflow" && /^(?:unsigned )?long$/.test(hazard.name);
  return isNarrow ? { kind: "narrow-long", line: hazard.line } : hazard;
}

/** The mistake that a run's failure proves by itself, or one that C has let pass. */
export const mistakeOfFailure = (run: Run): Mistake | undefined => mistakeOfEnd(run) ?? mistakeOfHazard(run);

function mistakeOfEnd({ failure, longLoop }: Run): Mistake | undefined {
  if (failure?.kind === "limit")
    return longLoop && failure.limit !== "depth" && failure.limit !== "strokes"
      ? { kind: "long-loop", line: longLoop }
      : undefined;
  if (!failure || !("message" in failure)) return undefined;
  const { known, outer, line } = failure;
  if (known?.kind === "stray-character") return punctuation(known.name, line);
  return outer && { kind: "outer-variable", ...outer, line };
}

/** Whether a call of ours lacks a variable that the program would have set on its own way there. */
export function lacksSetUp(run: Run): boolean {
  const { failure, syntax } = run;
  if (run.lacksSetUp) return true;
  if (failure?.kind !== "runtime" || !/unknown-name|not-imported|attribute/.test(failure.known?.kind ?? ""))
    return false;
  const ran = [...callTreeOf(run).byFunction.keys()];
  return syntax.names.some(
    (use) => use.role === "set" && use.name === failure.known?.name && !ran.some((one) => isWithin(use, one)),
  );
}
