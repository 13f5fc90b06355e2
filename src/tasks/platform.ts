import type { Lang } from "../i18n/lang.ts";
import { wordFailure, wordMistake } from "../marking/mistakes/wording.ts";
import { type Failure, limitHit } from "../runner/run.ts";
import { type Marked, toneOf } from "./marked.ts";
import { taskText } from "./text.ts";

/** A judge's tests may need a depth that compiled code has there, and not here. */
function failureOf({ failure, mistakes, traced }: Marked): Failure | undefined {
  const run = traced?.run;
  const mayEnd = run?.syntax.isTyped && run.job?.judged && limitHit(run) === "depth" && mistakes.length === 0;
  return mayEnd ? { kind: "platform", what: "stack", line: failure?.line } : failure;
}

/** A program that goes wrong only because this platform, or the task, lacks something is not judged. */
export function withoutBlame(marked: Marked): Marked {
  const { verdict, mistakes, faultyLine: line } = marked;
  const failure = failureOf(marked);
  const lack = mistakes.find(({ kind }) => kind === "narrow-long" || kind === "unproved-recursion");
  const why =
    failure?.kind === "platform"
      ? (lang: Lang) => wordFailure(failure, lang)
      : lack && ((lang: Lang) => wordMistake(lack, lang));
  if (!why || toneOf(verdict) !== "bad") return marked;
  return {
    ...marked,
    failure,
    verdict: "unreadable",
    card: (lang) => ({ title: taskText[lang].notJudged, remarks: [{ kind: "faults" }] }),
    row: (lang) => ({
      category: "platform",
      title: taskText[lang].notJudged,
      tried: "",
      line,
      detail: why(lang),
    }),
  };
}
