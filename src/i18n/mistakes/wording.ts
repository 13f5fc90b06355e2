import { commonError } from "../../marking/errors.ts";
import type { Mistake, RecursionMistake } from "../../marking/mistakes/mistake.ts";
import { type Failure, LIMITS } from "../../runner/run.ts";
import type { Lang } from "../lang.ts";
import { errorText } from "./error-text.ts";
import { mistakeText } from "./mistake-text.ts";
import { recursionText } from "./recursion-text.ts";

const isOfRecursion = (mistake: Mistake): mistake is RecursionMistake => mistake.kind in recursionText.en;

export function wordMistake(mistake: Mistake, lang: Lang): string {
  if (isOfRecursion(mistake)) return recursionText[lang][mistake.kind](mistake as never);
  const text = mistakeText[lang];
  if (mistake.disks) return text.seenWith(mistake.disks, wordMistake({ ...mistake, disks: undefined }, lang));
  if (mistake.kind === "wrong-peg") return text.wrongPeg(mistake.reached, mistake.goal);
  if (mistake.kind === "never-called") return text.neverCalled(mistake.name);
  if (mistake.kind === "outer-variable") return text.outerVariable(mistake.name, mistake.keyword);
  if (mistake.kind === "punctuation") return text.punctuation(mistake.typed, mistake.meant);
  if ("given" in mistake) return text.sizes[mistake.kind](mistake.given, mistake.wanted);
  return "made" in mistake ? text.pegs[mistake.kind](mistake.made, mistake.needed) : text.plain[mistake.kind];
}

export function wordFailure(failure: Failure, lang: Lang): string {
  const text = mistakeText[lang];
  if (failure.kind === "limit") return text.limits[failure.limit](LIMITS[failure.limit]);
  if (failure.kind === "no-function") return text.noFunction(failure.name);
  if (failure.kind === "not-offered") return text.notOffered(failure.name);
  return failure.kind === "bad-move" ? text.badMove(failure.args) : text.failures[failure.kind];
}

export function explainError(message: string, lang: Lang): string | undefined {
  const known = commonError(message);
  return known && errorText[lang][known.kind](known.name);
}
