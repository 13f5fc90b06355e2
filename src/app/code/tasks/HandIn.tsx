import { Download, Send } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LanguageId } from "../../../runner/languages.ts";
import { LONGEST_PUPIL, printHandIn } from "../../../tasks/custom/hand-in.ts";
import type { Task } from "../../../tasks/task.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { TextField } from "../../../ui/TextField.tsx";
import { BrowserButton } from "../../BrowserButton.tsx";
import { asFileName, download } from "../../download.ts";
import { Copyable } from "../../links/Copyable.tsx";
import { pack } from "../../links/program-link.ts";
import { shareText } from "../../links/share-text.ts";
import { wholeLink } from "../../links/whole-link.ts";
import { learner } from "../../storage.ts";
import { forThisVisit } from "../../visit.ts";
import { statementText } from "./text.ts";

/** The name that each learner last typed. */
const names = forThisVisit<Readonly<Record<string, string>>>("pupils", {});

interface Props {
  readonly task: Task;
  readonly language: LanguageId;
  readonly code: string;
  /** It is the learner's own draft, and not the starter, the solution or a link's program. */
  readonly isDraft: boolean;
}

function Ways({ task, language, code, isDraft }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = statementText[lang].handIn;
  const { id = "", name: own = "" } = learner.value ?? {};
  const typed = names.value[id] ?? own;
  const [pupil, { title }] = [typed.trim(), task.text[lang]];
  const file = printHandIn({ pupil, task: { id: task.id, title }, language, code });
  const work = pack(file);
  // A link from a copy on disk would show the chat where that copy lies. Marking needs only its end.
  const link = wholeLink("class", { mode: "marking", work }).replace(/^file:[^#]*/, "hanoi.html");

  return (
    <>
      <TextField
        label={text.name}
        name="pupil"
        maxLength={LONGEST_PUPIL}
        value={typed}
        onType={(name) => {
          names.value = { ...names.peek(), [id]: name };
        }}
      />
      {!isDraft && <p class="complaint small">{text.notYours}</p>}
      <p class="muted small">{pupil ? text.how : text.needsName}</p>
      <BrowserButton
        primary
        icon={Download}
        disabled={!pupil}
        onPress={() => download(`${asFileName(pupil)}-${asFileName(title)}.json`, "application/json", file)}
      >
        {text.file}
      </BrowserButton>
      {pupil &&
        (work ? <Copyable label={shareText[lang].link} value={link} /> : <p class="small">{text.tooLong}</p>)}
    </>
  );
}

export function HandIn(props: Props): JSX.Element {
  const { title } = statementText[usePreferences().lang].handIn;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button class="hand-in" icon={Send} onPress={() => setOpen(true)}>
        <span>{title}</span>
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Dialog>
      )}
    </>
  );
}
