import "./marking.css";
import "../../../ui/progress.css";
import { Download, Play, Square } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { badSizeText } from "../../../i18n/bad-size.ts";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { type BadSize, checkDisks, LISTED_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { LANGUAGES } from "../../../runner/languages.ts";
import type { Refusal as TaskRefusal } from "../../../tasks/custom/refusal.ts";
import { SET_TASKS } from "../../../tasks/list.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { asFileName, download } from "../../download.ts";
import { mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { type Note, noteKey } from "../../marking-pile.ts";
import { DownloadNote } from "../../tasks/DownloadNote.tsx";
import { NOT_HERE, waitsForTasks } from "../../tasks/linked.ts";
import { receive, taskOf } from "../../tasks/saved.ts";
import { TaskPicker } from "../../tasks/TaskPicker.tsx";
import { parseAssignment } from "./asked.ts";
import { paramsOf } from "./assignment.ts";
import { DropZone } from "./DropZone.tsx";
import { chosenFiles } from "./dropped.ts";
import { findingOf, otherTaskOf } from "./finding.ts";
import type { Given, Refusal } from "./intake.ts";
import { LeftOutList } from "./LeftOutList.tsx";
import { MarkRow } from "./MarkRow.tsx";
import { marksCsv } from "./marks-csv.ts";
import { NoteDialog } from "./NoteDialog.tsx";
import { PasteChat } from "./PasteChat.tsx";
import type { Register } from "./register.ts";
import { ownRegister } from "./registers.ts";
import { Slips } from "./Slips.tsx";
import { Summary } from "./Summary.tsx";
import { assignGiven, TaskTerms } from "./TaskTerms.tsx";
import { markingText } from "./text.ts";

const COMPILED = LANGUAGES.find((language) => language.download);

/** The screen can be drawn again for the same arrival, as for another learner. */
let obeyed: Link | undefined;

export function Marking({ link }: { readonly link: Link }): JSX.Element {
  const { loading } = useText(uiText);
  const asked = waitsForTasks(link.params) ? undefined : parseAssignment(link.params);
  const register = ownRegister();
  const isOpen = register.isOpen.value && asked !== undefined;
  // A reload or Back shows an old address, whose task may have been deleted since.
  const isStale = asked?.ok === false && asked.error === NOT_HERE && !link.followed;
  useLayoutEffect(() => {
    if (!isOpen || !asked.ok || link === obeyed) return;
    obeyed = link;
    // Such an address, or a plain link, which asks for nothing, may not change a kept table.
    const { task, rules, disks, spec, work } = link.params;
    const isAsked = link.followed && (task ?? rules ?? disks) !== undefined;
    if (!isAsked && (register.rows.peek().length > 0 || work !== undefined)) return;
    const given = spec === undefined ? undefined : asked.value.task.spec;
    if (given) receive(given).then((saved) => register.assign({ task: taskOf(saved) }));
    else register.assign(asked.value, isAsked);
  }, [link, isOpen]);

  if (asked?.ok === false && !isStale) return <BadLink route="class" error={asked.error} />;
  return isOpen ? <MarkingDesk link={link} register={register} /> : <p role="status">{loading}</p>;
}

function MarkingDesk({ link, register }: { readonly link: Link; readonly register: Register }): JSX.Element {
  const { lang } = usePreferences();
  const text = markingText[lang];
  const [assignment, rows, doing] = [register.assignment.value, register.rows.value, register.activity.value];
  const { task, disks } = assignment;
  const [leftOut, problem, isReading] = [
    register.leftOut.value,
    register.problem.value,
    register.reading.value > 0,
  ];
  const [refusal, setRefusal] = useState<Refusal | BadSize | TaskRefusal | undefined>(undefined);
  const [noting, setNoting] = useState<string | undefined>(undefined);
  useLayoutEffect(() => register.refresh(), [register]);
  const hasRows = rows.length > 0;
  useLayoutEffect(() => {
    const address = { mode: "marking", ...paramsOf(assignment) };
    mirror("class", address);
    // Another tab may change a kept table's task before this one comes back to it.
    remember("class", hasRows ? { mode: "marking" } : address);
  }, [link, assignment, hasRows]);

  async function take(files: Promise<readonly Given[]>): Promise<void> {
    setRefusal(undefined);
    const refused = await register.take(files);
    if (refused === "is-task") await takeTask(await files);
    else if (refused) setRefusal(refused);
  }

  async function takeTask(files: readonly Given[]): Promise<void> {
    setRefusal(await assignGiven(register, files, lang));
  }

  function demand(typed: string): void {
    const size = typed.trim() ? checkDisks(typedNumber(typed), LISTED_DISKS) : undefined;
    setRefusal(size?.ok === false ? size.error : undefined);
    if (size?.ok !== false) register.assign({ ...assignment, disks: size?.value });
  }

  function clear(): void {
    setRefusal(undefined);
    register.clear();
  }

  const notes = register.notes.value;
  const noteOn = (file: string): Note | undefined => notes.get(noteKey(file, task.id));
  const findings = rows.map((row) => ({ row, finding: findingOf(row, task, noteOn(row.id), lang) }));

  function exportCsv(): void {
    const lines = findings.map(
      ({ row, finding }) => finding ?? { name: row.name, remark: noteOn(row.id)?.remark },
    );
    download(
      `marks-${task.spec ? asFileName(task.spec.title) : task.id}.csv`,
      "text/csv",
      marksCsv(lines, lang),
    );
  }

  const slips = findings.flatMap(({ row, finding }) => (finding ? { row, finding } : []));
  const marked = slips.map(({ finding }) => finding);
  const done = rows.filter(({ result }) => result).length;
  const others = rows.flatMap((row) => otherTaskOf(row, task) ?? []);
  const noted = rows.find(({ id }) => id === noting);
  const unsized = marked.filter(({ category }) => category === "no-size").length;
  const isBusy = doing === "loading" || doing === "marking";
  const complaint =
    typeof refusal !== "object"
      ? refusal && text.refusals[refusal]
      : "says" in refusal
        ? refusal.says[lang]
        : badSizeText[lang](refusal);
  const clearButton = <ConfirmButton label={text.clear} question={text.clearQuestion} onConfirm={clear} />;

  return (
    <div class="marking stack">
      <div class="row wrap">
        <TaskPicker
          task={task}
          offered={SET_TASKS}
          isGone={problem === "task-gone"}
          onChoose={(other) => register.assign({ task: other, disks })}
        />
        <FileButton name="task" label={text.openTask} onFiles={(files) => takeTask(chosenFiles(files))} />
        {task.markOutput && rows.some(({ content }) => content.kind === "output") && (
          <label class="row">
            {text.disks}
            <input
              key={disks}
              class="field number-field"
              inputMode="numeric"
              size={4}
              placeholder="?"
              defaultValue={disks}
              onChange={({ currentTarget }) => demand(currentTarget.value)}
            />
          </label>
        )}
        <TaskTerms register={register} />
        <DropZone isFirst={!hasRows && leftOut.length === 0} onFiles={take}>
          <PasteChat link={link} onFiles={take} />
        </DropZone>
        {!hasRows &&
          (leftOut.length > 0 || problem === "partial" || problem === "needs-reload") &&
          clearButton}
      </div>
      {COMPILED && <DownloadNote language={COMPILED} after={done} />}
      {unsized > 0 && (
        <p class="complaint" role="status">
          {text.askDisks(unsized)}
        </p>
      )}
      {others.length > 0 && (
        <p class="complaint" role="status">
          {text.forOtherTask(others.length, others[0] as string)}
        </p>
      )}
      {done === rows.length &&
        done > 1 &&
        marked.every(({ verdict }) => verdict === "unreadable") &&
        unsized === 0 && (
          <p class="complaint" role="status">
            {text.rightTask(task.text[lang].title)}
          </p>
        )}
      {noted && (
        <NoteDialog
          row={noted}
          note={noteOn(noted.id)}
          onChange={(note) => register.note(noted.id, note)}
          onClose={() => setNoting(undefined)}
        />
      )}
      {isReading && <p role="status">{text.reading}</p>}
      {problem && problem !== refusal && (hasRows || problem !== "unsaved") && (
        <p class="complaint" role="alert">
          {problem === "needs-reload" ? text.refusals[problem] : text[problem]}
        </p>
      )}
      {complaint && (
        <p class="complaint" role="alert">
          {complaint}
        </p>
      )}
      {!hasRows && <LeftOutList groups={leftOut} />}
      {hasRows && (
        <>
          <div class="card row wrap marking-progress">
            <div>
              <p role="status">
                {text.progress(done, rows.length)}{" "}
                <span class="muted">
                  {doing === "loading"
                    ? `${text.loading} ${register.loaded.value}%`
                    : isBusy || doing === "idle"
                      ? ""
                      : obstacleText[lang][doing]}
                </span>
              </p>
              <progress aria-label={text.table} value={done} max={rows.length} />
            </div>
            {done < rows.length && problem !== "task-gone" && (
              <Button
                primary
                icon={isBusy ? Square : Play}
                onPress={() => (isBusy ? register.stop() : register.markRest())}
              >
                {isBusy ? text.stop : text.goOn}
              </Button>
            )}
            <BrowserButton primary={done === rows.length} icon={Download} onPress={exportCsv}>
              {text.exportCsv}
            </BrowserButton>
            <Slips slips={slips} task={task.text[lang].title} />
            {clearButton}
          </div>
          <div class="marked-class">
            <div class="stack">
              {marked.length > 0 && <Summary marked={marked} />}
              <LeftOutList groups={leftOut} />
            </div>
            <div class="card">
              <table class="marks" aria-label={text.table}>
                <thead>
                  <tr>
                    {Object.values(text.columns).map((title) => (
                      <th key={title}>{title}</th>
                    ))}
                    <th>
                      <span class="unseen">{text.note.remark}</span>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {rows.map((row) => (
                    <MarkRow
                      key={row.id}
                      row={row}
                      assignment={assignment}
                      note={noteOn(row.id)}
                      onNote={setNoting}
                    />
                  ))}
                </tbody>
              </table>
            </div>
          </div>
        </>
      )}
    </div>
  );
}
