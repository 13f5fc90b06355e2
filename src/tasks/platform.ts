import type { Lang } from "../i18n/lang.ts";
import { wordFailure, wordMistake } from "../marking/mistakes/wording.ts";
import { type Marked, toneOf } from "./marked.ts";
import { taskText } from "./text.ts";

/** A program that goes wrong only because this platform lacks something is not judged. */
export function withoutBlame(marked: Marked): Marked {
  const { verdict, failure, mistakes, faultyLine: line } = marked;
  const lack = mistakes.find(({ kind }) => kind === "narrow-long");
  const why =
    failure?.kind === "platform"
      ? (lang: Lang) => wordFailure(failure, lang)
      : lack && ((lang: Lang) => wordMistake(lack, lang));
  if (!why || toneOf(verdict) !== "bad") return marked;
  return {
    ...marked,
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
