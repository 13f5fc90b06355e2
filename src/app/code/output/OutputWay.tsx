import "./output.css";
import { X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { USUAL_DISKS } from "../../../game/sizes.ts";
import { paramErrorText } from "../../../i18n/params.ts";
import { tower } from "../../../puzzle/position.ts";
import { checkDisks, LISTED_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { CLASSIC, rulesNamed } from "../../../puzzle/rule-sets.ts";
import type { Task } from "../../../tasks/task.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { useFileDrop } from "../../../ui/useFileDrop.ts";
import { textOf } from "../../file-text.ts";
import type { Handed } from "../../handed.ts";
import { save, useSaved } from "../../storage.ts";
import { switchTo } from "../../versions/switch.ts";
import { DraftVersions } from "../DraftVersions.tsx";
import { VerdictCard } from "../result/VerdictCard.tsx";
import { draftSlot } from "../saves.ts";
import { codeText } from "../text.ts";
import { useMarking } from "../useMarking.ts";
import { Workbench } from "../Workbench.tsx";
import { NumberedText } from "./NumberedText.tsx";
import { outputText } from "./text.ts";

const slot = draftSlot("output");
const SHOWN_BYTES = 200_000;

interface Props {
  readonly stated: string | undefined;
  readonly task: Task;
  readonly markOutput: NonNullable<Task["markOutput"]>;
  /** It is only shown, so that it cannot take the place of the pasted text. */
  readonly handed: Handed | undefined;
}

export function OutputWay({ stated, task, markOutput, handed }: Props): JSX.Element {
  const text = useText(outputText);
  const { paste } = useText(codeText);
  const explain = useText(paramErrorText);
  const pasted = useSaved(slot) ?? "";
  const [typed, setTyped] = useState(stated ?? "");
  // A file stays the list, also for the next Run, until something is typed or it is put away.
  const [chosen, setChosen] = useState<{ file: File; start: string } | undefined>(undefined);
  const file = chosen?.file;
  const [refused, setRefused] = useState<File | undefined>(undefined);
  const isPart = file !== undefined && file.size > SHOWN_BYTES;
  const [wanted, setGoal] = useState("");
  const { pegs } = rulesNamed(task.link.rules) ?? CLASSIC;
  const goal = pegs.find((peg) => peg === wanted);
  const subjectWith = (list: File | undefined): string =>
    `${typed} ${goal} ${task.id} ${list ? [list.name, list.size, list.lastModified] : pasted}`;
  const { status, done, start, stop } = useMarking(subjectWith(file));
  const size = typed.trim() ? checkDisks(typedNumber(typed), LISTED_DISKS) : undefined;

  function check(list: File | undefined): void {
    if (size?.ok === false) return;
    const demands = { disks: size?.value, to: goal && tower(1, goal) };
    start((tell, signal) => markOutput(list ?? pasted, demands, tell, signal), undefined, subjectWith(list));
  }

  const marked = done?.old ? undefined : done?.outcome.faultyLine;

  async function takeFile(taken: File): Promise<void> {
    const shown = await taken
      .slice(0, SHOWN_BYTES)
      .arrayBuffer()
      .then(async (bytes) => (await textOf(new Uint8Array(bytes))) ?? "")
      .catch(() => undefined);
    setRefused(shown === undefined ? taken : undefined);
    if (shown === undefined) return;
    setChosen({ file: taken, start: shown });
    check(taken);
  }

  useLayoutEffect(() => {
    if (handed) takeFile(handed.file);
  }, []);

  useFileDrop(({ files: [dropped] }) => dropped && takeFile(dropped));

  return (
    <Workbench
      way="output"
      verdict={done && <VerdictCard done={done} />}
      status={status}
      size={USUAL_DISKS}
      task={task}
      notice={size?.ok === false ? explain(size.error) : refused && text.unreadable(refused.name)}
      onRun={() => {
        setRefused(undefined);
        check(file);
      }}
      onStop={stop}
      tools={() => <FileButton label={text.chooseFile} onFile={takeFile} />}
    >
      <p class="small">{paste}</p>
      <NumberedText
        label={text.output}
        value={chosen?.start ?? pasted}
        marked={marked}
        readOnly={isPart || (file !== undefined && file === handed?.file)}
        onType={(value) => {
          // An edit of a file's text must not replace what was pasted before.
          if (!file) save(slot, () => value);
          else if (switchTo(slot, value)) setChosen(undefined);
        }}
      />
      {file && file !== handed?.file && (
        <div class="row spread">
          <p class="small">
            <code class="file-name">{file.name}</code> {isPart && <span class="muted">{text.onlyStart}</span>}
          </p>
          <Button icon={X} label={text.putAway} onPress={() => setChosen(undefined)} />
        </div>
      )}
      {!file && <DraftVersions slot={slot} />}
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
            onChange={({ currentTarget: { value } }) => setGoal(value)}
          >
            <option value="">{text.anyGoal}</option>
            {pegs.map((peg) => (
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
