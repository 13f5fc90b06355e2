import { CircleAlert, CircleCheck, Info } from "lucide-preact";
import type { JSX } from "preact";
import { verdictText } from "../../../i18n/report.ts";
import { passes } from "../../../judge/report.ts";
import { type Attempt, judged } from "../../../marking/attempt.ts";
import { LIMITS } from "../../../runner/run.ts";
import { lastStep, snapshotAt } from "../../../trace/trace.ts";
import { classes } from "../../../ui/classes.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { mistakeText } from "./mistake-text.ts";
import { resultText } from "./text.ts";
import { explainError, wordFailure, wordMistake, wordTried } from "./wording.ts";

export interface Shown {
  readonly attempt: Attempt;
  readonly lines?: readonly string[];
  /** The fill-in function shows no line numbers. */
  readonly prose: boolean;
  /** What was judged has changed since. */
  readonly old: boolean;
}

export function VerdictCard({ attempt, lines, prose, old }: Shown): JSX.Element {
  const { lang } = usePreferences();
  const [text, own] = [verdictText[lang], resultText[lang]];
  const { verdict, failure, mistakes, trace, tried, failsAt, source } = attempt;
  const report = judged(attempt);
  const problem = attempt.report?.verdict === "unreadable" ? attempt.report.problem : undefined;
  const tone = passes(attempt) ? "good" : verdict === "ran" || problem ? "open" : undefined;
  const Icon = tone === "good" ? CircleCheck : tone ? Info : CircleAlert;
  const list = report?.read.list;

  const quote = (line: number | undefined, printed?: string): JSX.Element | null =>
    line ? (
      <p class="quote">
        {/* Prompts and answers are not read, so a line of a program's output has no number that the learner sees. */}
        <b hidden={prose || (lines && printed !== undefined)}>{text.atLine(line)}</b>{" "}
        <code>{(printed ?? lines?.[line - 1])?.trim().slice(0, 200)}</code>
      </p>
    ) : null;

  return (
    <section
      class={classes("card verdict", tone, old && "old")}
      data-verdict={verdict}
      data-old={old || undefined}
      role="alert"
    >
      {old && <p class="old-note">{own.old}</p>}
      <h3 class="row">
        <Icon />
        {text.names[verdict]}
      </h3>
      {failsAt !== undefined && <p>{own.smallest(failsAt)}</p>}
      {attempt.wantsInput ? (
        <p>{own.wantsInput}</p>
      ) : (
        verdict === "ran" && [own.ran, own.showMoves].map((line) => <p key={line}>{line}</p>)
      )}
      {problem && (
        <>
          <p>{text.problem(problem)}</p>
          {quote(problem.line, source === "move" ? undefined : (problem.text ?? ""))}
          <p>
            {text.example} <code>{problem.example}</code>
          </p>
        </>
      )}
      {report && (
        <>
          <p>
            {text.summary(report)} {text.detour(report)}
          </p>
          {/* Beside a named mistake, a second line would look like a second fault. */}
          {report.illegal &&
            !mistakes[0] &&
            quote(trace ? snapshotAt(trace, lastStep(trace)).line : report.illegal.line)}
          {(lines && list ? [own.towers(list.number, list.of)] : text.caveats(report)).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </>
      )}
      {tried && <p>{wordTried(tried, lang)}</p>}
      {mistakes.map((mistake) => (
        <div key={mistake.kind} data-mistake={mistake.kind}>
          <p>
            <strong>{wordMistake(mistake, lang)}</strong>
          </p>
          {quote(mistake.line)}
        </div>
      ))}
      {failure && (
        <>
          {verdict !== "ran" && <p>{report ? mistakeText[lang].crashedAfter : wordFailure(failure, lang)}</p>}
          {"message" in failure && verdict === "error" && !mistakes[0] && (
            <p>
              <strong>{explainError(failure.message, lang)}</strong>
            </p>
          )}
          {"message" in failure && <code lang="en">{failure.message}</code>}
          {verdict === "error" && !mistakes[0] && quote(attempt.faultyLine)}
        </>
      )}
      {attempt.cutShort && <p>{own.cutShort(LIMITS.moves)}</p>}
    </section>
  );
}
