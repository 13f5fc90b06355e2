import type { Lang } from "../../i18n/lang.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import type { Hop, Position } from "../../puzzle/position.ts";
import { replay } from "../../puzzle/rules.ts";
import type { Step } from "../../puzzle/three-steps.ts";
import { bundleText } from "./bundle-text.ts";

/** Undefined for exactly that one of the three steps. Anything else is answered with what the step is for. */
export function objectionTo(hop: Hop, step: Step, position: Position, lang: Lang): string | undefined {
  if (hop.from !== step.from) return bundleText[lang].wrongDisk(step);
  if (hop.to === step.to) return undefined;
  const error = step.part === 2 ? replay(position, [hop]).error : undefined;
  return error ? puzzleText[lang].illegal(error) : bundleText[lang].wrongPeg(step, hop.to);
}
