import "./output.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { paramErrorText } from "../../../i18n/params.ts";
import { markList } from "../../../marking/mark-list.ts";
import { checkDisks, MOST_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { useListener } from "../../../ui/useListener.ts";
import { save, useSaved } from "../../storage.ts";
import { draftSlot } from "../saves.ts";
import { useAttempt } from "../useAttempt.ts";
import { CODE_DISKS, Workbench } from "../Workbench.tsx";
import { outputText } from "./text.ts";

const slot = draftSlot("output");

export function OutputWay({ stated }: { readonly stated: string | undefined }): JSX.Element {
  const text = useText(outputText);
  const explain = useText(paramErrorText);
  const pasted = useSaved(slot) ?? "";
  const [typed, setTyped] = useState(stated ?? "");
  // A file stays the list, also for the next Run, until something is typed.
  const [file, setFile] = useState<File | undefined>(undefined);
  const { status, start, stop } = useAttempt();
  const size = typed.trim() ? checkDisks(typedNumber(typed), { min: 1, max: MOST_DISKS }) : undefined;

  function check(list: Blob): void {
    if (size?.ok !== false) start((tell, signal) => markList(list, { disks: size?.value }, tell, signal));
  }

  function takeFile(chosen: File): void {
    setFile(chosen);
    check(chosen);
  }

  useListener(
    window,
    "dragover",
    (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  useListener(window, "drop", (event: DragEvent) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    takeFile(dropped);
  });

  return (
    <Workbench
      mode="output"
      status={status}
      size={CODE_DISKS.usual}
      notice={size?.ok === false ? explain(size.error) : undefined}
      onRun={() => check(file ?? new Blob([pasted]))}
      onStop={stop}
      tools={<FileButton label={text.chooseFile} onFile={takeFile} />}
    >
      <textarea
        class="field paste"
        aria-label={text.output}
        placeholder={"A -> C\nA -> B\nC -> B"}
        spellcheck={false}
        value={pasted}
        onInput={({ currentTarget: { value } }) => {
          setFile(undefined);
          save(slot, () => value);
        }}
      />
      {file && <code class="file-name">{file.name}</code>}
      <label class="row">
        {text.statedDisks}
        <input
          class="field number-field"
          inputMode="numeric"
          size={4}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
    </Workbench>
  );
}
