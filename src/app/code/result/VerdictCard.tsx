import { CircleAlert, CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import { verdictText } from "../../../i18n/report.ts";
import { passes } from "../../../judge/report.ts";
import type { Attempt } from "../../../marking/attempt.ts";
import { SIZES_TRIED } from "../../../marking/mark-run.ts";
import { LIMITS } from "../../../runner/run.ts";
import { lastStep, snapshotAt } from "../../../trace/trace.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { mistakeText } from "./mistake-text.ts";
import { resultText } from "./text.ts";
import { wordFailure, wordMistake } from "./wording.ts";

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
          {text.caveats(report).map((line) => (
            <p key={line}>{line}</p>
          ))}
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
