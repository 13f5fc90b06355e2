import type { Lang } from "../../../i18n/lang.ts";
import type { Mistake } from "../../../marking/mistakes.ts";
import { type Failure, LIMITS } from "../../../runner/run.ts";
import { mistakeText } from "./mistake-text.ts";

export function wordMistake(mistake: Mistake, lang: Lang): string {
  const text = mistakeText[lang];
  if (mistake.kind === "wrong-peg") return text.wrongPeg(mistake.reached, mistake.goal);
  if (mistake.kind === "never-called") return text.neverCalled(mistake.name);
  return "made" in mistake ? text.pegs[mistake.kind](mistake.made, mistake.needed) : text.plain[mistake.kind];
}

export function wordFailure(failure: Failure, lang: Lang): string {
  const text = mistakeText[lang];
  if (failure.kind === "limit") return text.limits[failure.limit](LIMITS[failure.limit]);
  return failure.kind === "bad-move" ? text.badMove(failure.args) : text.failures[failure.kind];
}
