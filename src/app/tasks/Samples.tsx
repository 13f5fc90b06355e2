import "./samples.css";
import type { JSX } from "preact";
import type { Sample } from "../../tasks/task.ts";
import { within } from "../../trace/names.ts";
import { useText } from "../../ui/preferences.ts";
import { pickerText } from "./text.ts";

const [MOST_LINES, WIDEST] = [10, 120];

interface Props {
  readonly label: string;
  readonly samples: readonly Sample[];
  /** They are a program's input and output, and not calls. */
  readonly isProgram: boolean;
}

function Shown({ text }: { readonly text: string }): JSX.Element {
  const { lines: count, nothing } = useText(pickerText).samples;
  const lines = text.split("\n");
  return (
    <td>
      {text ? (
        <pre>
          {lines
            .slice(0, MOST_LINES)
            .map((line) => within(line, WIDEST))
            .join("\n")}
        </pre>
      ) : (
        <i class="muted">{nothing}</i>
      )}
      {lines.length > MOST_LINES && <span class="muted">{count(lines.length)}</span>}
    </td>
  );
}

/** Tests with their answers. A long one is shown in part. */
export function Samples({ label, samples, isProgram }: Props): JSX.Element {
  const text = useText(pickerText).samples;
  return (
    <table class="samples" aria-label={label}>
      <thead>
        <tr>
          <th>{isProgram ? text.input : text.call}</th>
          <th>{isProgram ? text.output : text.answer}</th>
        </tr>
      </thead>
      <tbody>
        {samples.map(({ given, gives = "" }, index) => (
          <tr key={index}>
            <Shown text={given} />
            <Shown text={gives} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
