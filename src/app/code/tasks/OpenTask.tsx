import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../tasks/custom/refusal.ts";
import type { Task } from "../../../tasks/task.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { useFileDrop } from "../../../ui/useFileDrop.ts";
import { hrefBackTo, hrefTo } from "../../links/address.ts";
import { receive, taskOf } from "../../tasks/saved.ts";
import { readTaskFile } from "../../tasks/task-file.ts";
import { statementText } from "./text.ts";

interface Props {
  /** Why a link led here. */
  readonly reason?: Refusal;
  readonly onOpen: (task: Task) => void;
}

/** Asks for the file of a teacher's task. */
export function OpenTask({ reason, onOpen }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = statementText[lang].open;
  const [refusal, setRefusal] = useState(reason);

  async function open(file: File | undefined): Promise<void> {
    const read = file && (await readTaskFile(file));
    if (read?.ok) onOpen(taskOf(await receive(read.value)));
    else setRefusal(read?.error);
  }
  useFileDrop(({ files }) => open(files[0]));

  return (
    <div class="interlude">
      <h2>{text.title}</h2>
      <p>{text.how}</p>
      {refusal && (
        <p class="complaint" role="alert">
          {refusal.says[lang]}
        </p>
      )}
      <div class="row">
        <a class="button" href={reason ? hrefTo("code") : hrefBackTo("code")}>
          {text.back}
        </a>
        <FileButton primary name="task" label={text.choose} onFile={open} />
      </div>
    </div>
  );
}
