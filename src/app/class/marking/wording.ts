import type { Lang } from "../../../i18n/lang.ts";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { verdictText } from "../../../i18n/report.ts";
import type { Verdict } from "../../../marking/outcome.ts";
import { type Marked, type RowFacts, type Tone, toneOf } from "../../../tasks/marked.ts";
import { categoryText } from "./category-text.ts";
import type { Trouble } from "./kinds.ts";
import { markingText } from "./text.ts";

/** A row in words, for the table, the summary and the CSV alike. */
export interface Worded extends RowFacts {
  readonly verdict: Verdict;
  readonly title: string;
  readonly tone: Tone;
  readonly recursion: string;
  /** The name of its category. */
  readonly mistake: string;
}

export function worded(result: Marked | Trouble, lang: Lang): Worded {
  const [text, categories] = [markingText[lang], categoryText[lang]];
  const names = { ...verdictText[lang].names, ...text.verdicts };
  const isOurs = result === "not-included" || result === "unsupported" || result === "low-memory";
  if (typeof result === "string")
    return {
      verdict: "unreadable",
      title: isOurs ? categories.ran : names.unreadable,
      tone: "open",
      tried: "",
      recursion: "",
      category: "unreadable",
      mistake: categories[isOurs ? "ran" : "unreadable"],
      detail: isOurs ? obstacleText[lang][result] : text.troubles[result],
    };

  const { verdict } = result;
  const facts = result.row(lang);
  const { recursed } = facts;
  return {
    ...facts,
    verdict,
    title: facts.title ?? names[verdict],
    tone: toneOf(verdict),
    recursion: recursed === undefined ? "" : recursed ? text.yes : text.no,
    mistake: categories[facts.category],
  };
}
