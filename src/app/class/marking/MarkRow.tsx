import { MessageSquareText } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { verdictText } from "../../../i18n/report.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { hand, handed } from "../../handed.ts";
import { go } from "../../links/address.ts";
import type { Note } from "../../marking-pile.ts";
import { localLink } from "../../tasks/local-link.ts";
import type { Assignment } from "./assignment.ts";
import { findingOf } from "./finding.ts";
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
    ...localLink(task),
    disks: content.kind === "output" ? disks?.toString() : undefined,
    file: id,
  });
}

interface Props {
  readonly row: Row;
  readonly assignment: Assignment;
  readonly note: Note | undefined;
  readonly onNote: (file: string) => void;
}

/** Each verdict draws the table again, and must not draw its other 499 rows. */
export const MarkRow = (props: Props): JSX.Element =>
  useMemo(() => <Cells {...props} />, [props.row, props.assignment, props.note]);

function Cells({ row, assignment, note, onNote }: Props): JSX.Element {
  const { lang } = usePreferences();
  const { columns, ...text } = markingText[lang];
  const { id, name, result } = row;
  const words = findingOf(row, assignment.task, note, lang);
  const path = name
    .split("/")
    .flatMap((part, index) => (index > 0 ? ["/", <wbr key={index} />, part] : part));
  const opener = useRef<HTMLButtonElement>(null);
  // Back from its replay, the teacher goes on from this row.
  useEffect(() => {
    if (handed.peek()?.id === id) opener.current?.focus();
  }, [id]);

  return (
    <tr
      data-verdict={words?.verdict}
      data-recursive={words?.recursed === undefined ? undefined : words.recursed ? "yes" : "no"}
      class={words?.tone}
    >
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
        {note?.remark && <p class="small remark">{note.remark}</p>}
      </td>
      <td class="note">
        <Button icon={MessageSquareText} label={text.note.open} onPress={() => onNote(id)} />
      </td>
    </tr>
  );
}
