import type { JSX } from "preact";
import { verdictText } from "../../../i18n/report.ts";
import { explainError, wordFailure, wordMistake } from "../../../marking/mistakes/wording.ts";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import type { Done } from "../useMarking.ts";

interface QuoteProps {
  readonly line: number | undefined;
  readonly text: string | undefined;
  /** The learner sees no number beside this line. */
  readonly bare?: boolean;
}

export function Quote({ line, text, bare }: QuoteProps): JSX.Element | null {
  const { atLine } = useText(verdictText);
  return line ? (
    <p class="quote">
      <b hidden={bare}>{atLine(line)}</b> <code>{text?.trim().slice(0, 200)}</code>
    </p>
  ) : null;
}

interface Props {
  readonly done: Done;
  /** Said in place of the failure's explanation, where the failure is not the point. */
  readonly aside?: string;
}

/** The mistakes that a run proves, and the failure that ended it. */
export function Faults({ done: { outcome, lines }, aside }: Props): JSX.Element {
  const { lang } = usePreferences();
  const { mistakes, failure, faultyLine } = outcome;
  const quote = (line: number | undefined): JSX.Element => (
    <Quote line={line} text={lines?.[(line ?? 0) - 1]} />
  );
  const message = failure && "message" in failure ? failure.message : undefined;
  const isTheFault = aside === undefined && mistakes.length === 0;
  const explained = isTheFault && failure && explainError(failure, lang);

  return (
    <>
      {mistakes.map((mistake) => (
        <div key={mistake.kind} data-mistake={mistake.kind}>
          <p>
            <strong>{wordMistake(mistake, lang)}</strong>
          </p>
          {quote(mistake.line)}
        </div>
      ))}
      {failure && aside !== "" && <p>{aside ?? wordFailure(failure, lang)}</p>}
      {explained && (
        <p>
          <strong>{explained}</strong>
        </p>
      )}
      {message && <code lang="en">{message}</code>}
      {failure && isTheFault && quote(faultyLine)}
    </>
  );
}
