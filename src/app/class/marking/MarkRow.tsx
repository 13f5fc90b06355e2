import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { verdictText } from "../../../i18n/report.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { hand, handed } from "../../handed.ts";
import { go } from "../../links/address.ts";
import type { Assignment } from "./assignment.ts";
import type { Row } from "./row.ts";
import { markingText } from "./text.ts";

/** Opens a marked file in Code. */
function replay(row: Row, { task, disks }: Assignment): void {
  const { id, content, result } = row;
  if (content.kind === "trouble") return;
  hand(row, content.text, result?.outcome);
  go("code", {
    task: task.link.task,
    mode: content.kind,
    rules: task.link.rules,
    disks: content.kind === "output" ? disks?.toString() : undefined,
    file: id,
  });
}

interface Props {
  readonly row: Row;
  readonly assignment: Assignment;
}

/** Each verdict draws the table again, and must not draw its other 499 rows. */
export const MarkRow = (props: Props): JSX.Element =>
  useMemo(() => <Cells {...props} />, [props.row, props.assignment]);

function Cells({ row, assignment }: Props): JSX.Element {
  const { lang } = usePreferences();
  const { columns, ...text } = markingText[lang];
  const { id, name, result } = row;
  const words = result?.words[lang];
  const path = name
    .split("/")
    .flatMap((part, index) => (index > 0 ? ["/", <wbr key={index} />, part] : part));
  const opener = useRef<HTMLButtonElement>(null);
  // Back from its replay, the teacher goes on from this row.
  useEffect(() => {
    if (handed.peek()?.id === id) opener.current?.focus();
  }, [id]);

  return (
    <tr data-verdict={words?.verdict} class={words?.tone}>
      <th scope="row">
        {result?.canReplay ? (
          <button
            ref={opener}
            type="button"
            title={text.replay(name)}
            aria-label={text.replay(name)}
            onClick={() => replay(row, assignment)}
          >
            {path}
          </button>
        ) : (
          path
        )}
      </th>
      <td class={words ? "mark" : "muted"}>{words?.title ?? text.waiting}</td>
      <td>{words?.tried}</td>
      <td data-label={columns.recursion}>{words?.recursion}</td>
      <td>
        {words && words.category !== "right" && words.mistake !== words.title && words.tone !== "open" && (
          <b>{words.mistake} </b>
        )}
        {words?.detail && (
          <span class="small">
            {words.line ? `${verdictText[lang].atLine(words.line)} · ` : ""}
            {words.detail}
          </span>
        )}
      </td>
    </tr>
  );
}
