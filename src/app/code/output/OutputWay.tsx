import "./output.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { paramErrorText } from "../../../i18n/params.ts";
import { markList } from "../../../marking/mark-list.ts";
import { PEGS, type Peg, tower } from "../../../puzzle/position.ts";
import { checkDisks, MOST_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { useListener } from "../../../ui/useListener.ts";
import { save, useSaved } from "../../storage.ts";
import { draftSlot } from "../saves.ts";
import { useAttempt } from "../useAttempt.ts";
import { CODE_DISKS, Workbench } from "../Workbench.tsx";
import { NumberedText } from "./NumberedText.tsx";
import { outputText } from "./text.ts";

const slot = draftSlot("output");

export function OutputWay({ stated }: { readonly stated: string | undefined }): JSX.Element {
  const text = useText(outputText);
  const explain = useText(paramErrorText);
  const pasted = useSaved(slot) ?? "";
  const [typed, setTyped] = useState(stated ?? "");
  // A file stays the list, also for the next Run, until something is typed.
  const [file, setFile] = useState<File | undefined>(undefined);
  const [goal, setGoal] = useState<Peg | undefined>(undefined);
  const subjectWith = (chosen: File | undefined): string =>
    `${typed} ${goal} ${chosen ? [chosen.name, chosen.size, chosen.lastModified] : pasted}`;
  const { status, start, stop } = useAttempt(subjectWith(file));
  const size = typed.trim() ? checkDisks(typedNumber(typed), { min: 1, max: MOST_DISKS }) : undefined;

  function check(chosen: File | undefined): void {
    if (size?.ok === false) return;
    const demands = { disks: size?.value, to: goal && tower(1, goal) };
    start(
      (tell, signal) => markList(chosen ?? new Blob([pasted]), demands, tell, signal),
      undefined,
      subjectWith(chosen),
    );
  }

  const report = status.kind === "done" && !status.old && !file ? status.attempt.report : undefined;
  const marked = report?.verdict === "unreadable" ? report.problem.line : report?.illegal?.line;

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
      onRun={() => check(file)}
      onStop={stop}
      tools={<FileButton label={text.chooseFile} onFile={takeFile} />}
    >
      <NumberedText
        label={text.output}
        value={pasted}
        marked={marked}
        onType={(value) => {
          setFile(undefined);
          save(slot, () => value);
        }}
      />
      {file && <code class="file-name">{file.name}</code>}
      <div class="row wrap demands">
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
        <label class="row">
          {text.goal}
          <select
            class="field"
            value={goal ?? ""}
            onChange={({ currentTarget: { value } }) => setGoal(PEGS.find((peg) => peg === value))}
          >
            <option value="">{text.anyGoal}</option>
            {PEGS.map((peg) => (
              <option key={peg} value={peg}>
                {peg}
              </option>
            ))}
          </select>
        </label>
      </div>
    </Workbench>
  );
}
