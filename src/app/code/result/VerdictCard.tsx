import { CircleAlert, CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import type { Lang } from "../../../i18n/lang.ts";
import { verdictText } from "../../../i18n/report.ts";
import { type Attempt, passes } from "../../../marking/attempt.ts";
import { SIZES_TRIED } from "../../../marking/mark-run.ts";
import type { Mistake } from "../../../marking/mistakes.ts";
import { type Failure, LIMITS } from "../../../runner/run.ts";
import { lastStep, snapshotAt } from "../../../trace/trace.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { mistakeText } from "./mistake-text.ts";
import { resultText } from "./text.ts";

function wordMistake(mistake: Mistake, lang: Lang): string {
  const text = mistakeText[lang];
  if (mistake.kind === "wrong-peg") return text.wrongPeg(mistake.reached, mistake.goal);
  if (mistake.kind === "never-called") return text.neverCalled(mistake.name);
  return "made" in mistake ? text.pegs[mistake.kind](mistake.made, mistake.needed) : text.plain[mistake.kind];
}

function wordFailure(failure: Failure, lang: Lang): string {
  const text = mistakeText[lang];
  if (failure.kind === "limit") return text.limits[failure.limit](LIMITS[failure.limit]);
  return failure.kind === "bad-move" ? text.badMove(failure.args) : text.failures[failure.kind];
}

export function VerdictCard({
  attempt,
  lines,
  prose,
}: {
  readonly attempt: Attempt;
  readonly lines?: readonly string[];
  /** The fill-in function shows no line numbers. */
  readonly prose: boolean;
}): JSX.Element {
  const { lang } = usePreferences();
  const [text, sizes] = [verdictText[lang], mistakeText[lang]];
  const { verdict, report, failure, mistakes, trace, timeline, allSizesPass } = attempt;
  const good = passes(attempt);

  const quote = (line: number | undefined, printed?: string): JSX.Element | null =>
    line ? (
      <p class="quote">
        <b hidden={prose}>{lines && printed !== undefined ? text.atOutputLine(line) : text.atLine(line)}</b>{" "}
        <code>{(printed ?? lines?.[line - 1])?.trim().slice(0, 200)}</code>
      </p>
    ) : null;

  return (
    <section class={good ? "card verdict good" : "card verdict"} data-verdict={verdict} role="alert">
      <h3 class="row">
        {good ? <CircleCheck /> : <CircleAlert />}
        {text.names[verdict]}
      </h3>
      {allSizesPass !== undefined && (
        <p>{allSizesPass ? sizes.allSizes(SIZES_TRIED) : sizes.smallest(timeline.positionAt(0n).length)}</p>
      )}
      {failure && <p>{wordFailure(failure, lang)}</p>}
      {failure && "message" in failure && <code>{failure.message}</code>}
      {failure && mistakes.length === 0 && quote(failure.line)}
      {report?.verdict === "unreadable" && (
        <>
          <p>{text.problem(report.problem)}</p>
          {quote(report.problem.line, report.problem.text ?? "")}
          <p>
            {text.example} <code>{report.problem.example}</code>
          </p>
        </>
      )}
      {report && report.verdict !== "unreadable" && (
        <>
          <p>
            {text.summary(report)} {text.detour(report)}
          </p>
          {report.illegal && quote(trace ? snapshotAt(trace, lastStep(trace)).line : report.illegal.line)}
        </>
      )}
      {mistakes.map((mistake) => (
        <div key={mistake.kind} data-mistake={mistake.kind}>
          <p>
            <strong>{wordMistake(mistake, lang)}</strong>
          </p>
          {quote(mistake.line)}
        </div>
      ))}
      {attempt.cutShort && <p>{resultText[lang].cutShort(LIMITS.moves)}</p>}
    </section>
  );
}
