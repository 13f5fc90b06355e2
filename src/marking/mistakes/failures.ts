import type { Run } from "../../runner/run.ts";
import type { Mistake } from "./mistake.ts";
import { asMeant } from "./stray-characters.ts";

/** The character is given as itself, or as `U+3000`. */
function punctuation(character: string, line: number | undefined): Mistake | undefined {
  const typed = character.replace(/^U\+(.+)/, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const meant = asMeant(typed);
  return meant !== typed ? { kind: "punctuation", typed, meant, line } : undefined;
}

/** The mistake behind a run's failure, where the failure itself proves one. */
export function mistakeOfFailure({ failure, longLoop }: Run): Mistake | undefined {
  if (failure?.kind === "limit")
    return longLoop && failure.limit !== "depth" ? { kind: "long-loop", line: longLoop } : undefined;
  if (!failure || !("message" in failure)) return undefined;
  const { known, outer, line } = failure;
  if (known?.kind === "stray-character") return punctuation(known.name, line);
  return outer && { kind: "outer-variable", ...outer, line };
}
