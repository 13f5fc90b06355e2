import type { ComponentChildren, JSX } from "preact";
import { mistakeText } from "../../../i18n/mistakes/mistake-text.ts";
import { verdictText } from "../../../i18n/report.ts";
import { passes } from "../../../judge/report.ts";
import { type Attempt, judged } from "../../../marking/attempt.ts";
import { LIMITS } from "../../../runner/run.ts";
import { snapshotAt } from "../../../trace/trace.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import type { Done } from "../useAttempt.ts";
import { Faults, Quote } from "./Faults.tsx";
import { resultText } from "./text.ts";
import { VerdictCard } from "./VerdictCard.tsx";
import { wordTried } from "./wording.ts";

interface Props {
  readonly done: Done<Attempt>;
  readonly children?: ComponentChildren;
}

export function HanoiVerdict({ done, children }: Props): JSX.Element {
  const { lang } = usePreferences();
  const [text, own] = [verdictText[lang], resultText[lang]];
  const { outcome: attempt, lines } = done;
  const { verdict, mistakes, trace, tried, failsAt, source, shortestUnder } = attempt;
  const report = judged(attempt);
  const problem = attempt.report?.verdict === "unreadable" ? attempt.report.problem : undefined;
  const list = report?.read.list;
  const howRead = !report
    ? []
    : [
        source && own.sources[source],
        ...(source && source !== "printed" ? [text.ownPegs(report)] : text.howRead(report)),
      ];
  const illegalLine = trace ? snapshotAt(trace, trace.opensAt).line : report?.illegal?.line;
  // Prompts and answers are not read, so a line of a program's output has no number that the learner sees.
  const isPrinted = source !== "move";
  const sentences = (...all: readonly (string | false | undefined)[]): string =>
    all.filter(Boolean).join(lang === "zh" ? "" : " ");

  return (
    <VerdictCard
      done={done}
      title={text.names[verdict]}
      tone={passes(attempt) ? "good" : verdict === "ran" || verdict === "unreadable" ? "open" : "bad"}
    >
      {attempt.wantsInput ? (
        <p>{own.wantsInput}</p>
      ) : (
        verdict === "ran" && !shortestUnder && <p>{sentences(own.ran, own.showMoves)}</p>
      )}
      {problem && (
        <>
          <p>{text.problem(problem)}</p>
          <Quote
            line={problem.line}
            text={isPrinted ? problem.text : lines?.[(problem.line ?? 0) - 1]}
            bare={lines && isPrinted}
          />
          <p>
            {text.example} <code>{problem.example}</code>
          </p>
        </>
      )}
      {(report || failsAt !== undefined) && (
        <p>
          {sentences(
            failsAt !== undefined && own.smallest(failsAt),
            report && text.summary(report),
            report && text.detour(report),
            tried && wordTried(tried, lang),
          )}
        </p>
      )}
      {attempt.printed && (
        <p>
          <strong>{mistakeText[lang].printedOtherwise(attempt.printed.firstIllegal)}</strong>
        </p>
      )}
      {shortestUnder && <p>{text.shortestUnder(shortestUnder)}</p>}
      {/* Beside a named mistake, a second line would look like a second fault. */}
      {report?.illegal && !mistakes[0] && <Quote line={illegalLine} text={lines?.[(illegalLine ?? 0) - 1]} />}
      {report &&
        (lines && list ? [own.towers(list.number, list.of)] : text.caveats(report)).map((line) => (
          <p key={line}>{line}</p>
        ))}
      <Faults
        done={done}
        aside={report ? mistakeText[lang].crashedAfter : verdict === "ran" ? "" : undefined}
      />
      {attempt.cutShort && <p>{own.cutShort(LIMITS.moves)}</p>}
      {children}
      {report &&
        (source === "printed" ? (
          <details class="small how-read">
            <summary>{howRead[0]}</summary>
            {howRead.slice(1).filter(Boolean).join("\n")}
          </details>
        ) : (
          <p class="small how-read">{howRead.filter(Boolean).join("\n")}</p>
        ))}
    </VerdictCard>
  );
}
