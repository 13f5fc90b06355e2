import type { JSX } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { TextField } from "../../../ui/TextField.tsx";
import type { Note } from "../../marking-pile.ts";
import type { Row } from "./row.ts";
import { markingText } from "./text.ts";

const LONGEST_REMARK = 2000;

interface Props {
  readonly row: Row;
  readonly note: Note | undefined;
  readonly onChange: (note: Note) => void;
  readonly onClose: () => void;
}

/** Each change is kept at once, so no way of closing it loses one. */
export function NoteDialog({ row, note = { remark: "" }, onChange, onClose }: Props): JSX.Element {
  const { lang } = usePreferences();
  const { note: text, verdicts, columns } = markingText[lang];
  const ours = row.result?.words[lang];
  const others = (["passed", "failed"] as const).filter(
    (one) => ours?.tone !== (one === "passed" ? "good" : "bad"),
  );
  return (
    <Dialog title={row.name} onClose={onClose}>
      <Choices<"ours" | "passed" | "failed">
        label={columns.verdict}
        options={["ours", ...others] as const}
        value={others.find((one) => one === note.verdict) ?? "ours"}
        name={(one) =>
          one === "ours" ? text.keep(ours?.title ?? markingText[lang].waiting) : text.change(verdicts[one])
        }
        onChoose={(one) => onChange({ ...note, verdict: one === "ours" ? undefined : one })}
      />
      <TextField
        label={text.remark}
        name="remark"
        rows={4}
        maxLength={LONGEST_REMARK}
        value={note.remark}
        onType={(remark) => onChange({ ...note, remark })}
      />
      <Button primary onPress={onClose}>
        {text.done}
      </Button>
    </Dialog>
  );
}
