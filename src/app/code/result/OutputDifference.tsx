import type { JSX } from "preact";
import type { Difference, Excerpt } from "../../../marking/output/compare.ts";
import { taskText } from "../../../tasks/text.ts";
import { within } from "../../../trace/names.ts";
import { useText } from "../../../ui/preferences.ts";
import { resultText } from "./text.ts";

const [INPUT_LINES, INPUT_WIDTH] = [5, 60];

interface LinesProps {
  readonly name: string;
  readonly excerpt: Excerpt;
  /** Spaces are drawn as dots. */
  readonly showsSpaces?: boolean;
}

function Lines({ name, excerpt: { first, lines, at, hasMore }, showsSpaces }: LinesProps): JSX.Element {
  const { nothing } = useText(resultText).output;
  return (
    <figure>
      <figcaption class="caption">{name}</figcaption>
      <pre>
        {first > 1 && <span>…</span>}
        {lines.map((line, index) => (
          <span key={index} data-number={first + index} class={first + index === at ? "differs" : undefined}>
            {showsSpaces ? line.replace(/ /g, "·").replace(/\t/g, "→") : line}
          </span>
        ))}
        {hasMore && <span>…</span>}
        {lines.length === 0 && <i class="muted">{nothing}</i>}
      </pre>
    </figure>
  );
}

function startOf(input: string): Excerpt {
  const lines = input.trimEnd().split("\n", INPUT_LINES + 1);
  const shown = lines.slice(0, INPUT_LINES).map((line) => within(line, INPUT_WIDTH));
  return { first: 1, lines: shown, hasMore: lines.length > INPUT_LINES };
}

/** A failed test's input, and the two outputs side by side around their first difference. */
export function OutputDifference(props: {
  readonly input?: string;
  readonly difference?: Difference;
}): JSX.Element {
  const { input, difference } = props;
  const [text, { differences }] = [useText(resultText).output, useText(taskText)];
  const showsSpaces = difference?.kind === "spacing";
  return (
    <>
      {difference && difference.kind !== "other" && (
        <p>
          <strong>{differences[difference.kind]}</strong>
        </p>
      )}
      <div class="output-difference" data-difference={difference?.kind}>
        {input?.trim() && <Lines name={text.input} excerpt={startOf(input)} />}
        {difference && (
          <div>
            <Lines name={text.expected} excerpt={difference.expected} showsSpaces={showsSpaces} />
            <Lines name={text.got} excerpt={difference.got} showsSpaces={showsSpaces} />
          </div>
        )}
      </div>
    </>
  );
}
