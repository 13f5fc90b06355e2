import type { Lang } from "../../i18n/lang.ts";
import { type Failure, LIMITS } from "../../runner/run.ts";
import { errorText } from "./error-text.ts";
import { failureText } from "./failure-text.ts";
import type { Mistake } from "./mistake.ts";
import { mistakeText } from "./mistake-text.ts";

export function wordMistake(mistake: Mistake, lang: Lang): string {
  const text = mistakeText[lang];
  const word = text[mistake.kind] as (own: Mistake) => string;
  return (mistake.disks ? text.seenWith(mistake.disks) : "") + word(mistake);
}

export function wordFailure(failure: Failure, lang: Lang): string {
  const text = failureText[lang];
  if (failure.kind === "limit") return text.limits[failure.limit](LIMITS[failure.limit]);
  if (failure.kind === "not-offered")
    return failure.name === "turtle" ? text.noTurtle : text.notOffered(failure.name);
  if (failure.kind === "platform") return text.platform[failure.what];
  if (failure.kind === "turtle") return text.turtle[failure.problem](failure.method, failure.value);
  return failure.kind === "bad-effect"
    ? text.badEffect[failure.name](failure.args)
    : text.failures[failure.kind];
}

/** A common error, in the learner's language. */
export function explainError(failure: Failure, lang: Lang): string | undefined {
  const known = "message" in failure ? failure.known : undefined;
  return known && errorText[lang][known.kind]?.(known.name);
}
