import "./marking.css";
import "../../../ui/progress.css";
import { Download, Play, Square } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { badSizeText } from "../../../i18n/bad-size.ts";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { type BadSize, checkDisks, LISTED_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { SET_TASKS } from "../../../tasks/list.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { download } from "../../download.ts";
import { mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { TaskPicker } from "../../tasks/TaskPicker.tsx";
import { toCsv } from "../csv.ts";
import { paramsOf, parseAssignment } from "./assignment.ts";
import { DropZone } from "./DropZone.tsx";
import type { Given, Refusal } from "./intake.ts";
import { LeftOutList } from "./LeftOutList.tsx";
import { MarkRow } from "./MarkRow.tsx";
import type { Register } from "./register.ts";
import { ownRegister } from "./registers.ts";
import { Summary } from "./Summary.tsx";
import { markingText } from "./text.ts";

/** The screen can be drawn again for the same arrival, as for another learner. */
let obeyed: Link | undefined;

export function Marking({ link }: { readonly link: Link }): JSX.Element {
  const { loading } = useText(uiText);
  const asked = parseAssignment(link.params);
  const register = ownRegister();
  const isOpen = register.isOpen.value;
  useLayoutEffect(() => {
    if (!isOpen || !asked.ok || link === obeyed) return;
    obeyed = link;
    // A reload or Back shows an old address, and a plain link asks for nothing. Neither may change a kept table.
    const { task, rules, disks } = link.params;
    const isAsked = link.followed && (task ?? rules ?? disks) !== undefined;
    if (isAsked || register.rows.peek().length === 0) register.assign(asked.value);
  }, [link, isOpen]);

  if (!asked.ok) return <BadLink route="class" error={asked.error} />;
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
  const [refusal, setRefusal] = useState<Refusal | BadSize | undefined>(undefined);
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
    if (refused) setRefusal(refused);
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

  function exportCsv(): void {
    const lines = rows.map(({ name, result }) => {
      if (!result) return [name, text.waiting, "", "", "", "", ""];
      const { title, tried, recursion, category, mistake, line = "", detail } = result.words[lang];
      return [name, title, tried, recursion, category === "right" ? "" : mistake, line, detail];
    });
    download(
      `marks-${task.id}.csv`,
      "text/csv",
      toCsv([[...Object.values(text.columns), text.line, text.detail], ...lines]),
    );
  }

  const marked = rows.flatMap(({ name, result }) => (result ? [{ name, ...result.words[lang] }] : []));
  const unsized = marked.filter(({ category }) => category === "no-size").length;
  const isBusy = doing === "loading" || doing === "marking";
  const complaint =
    typeof refusal === "object" ? badSizeText[lang](refusal) : refusal && text.refusals[refusal];
  const clearButton = <ConfirmButton label={text.clear} question={text.clearQuestion} onConfirm={clear} />;

  return (
    <div class="marking stack">
      <div class="row wrap">
        <TaskPicker
          task={task}
          offered={SET_TASKS}
          onChoose={(other) => register.assign({ task: other, disks })}
        />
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
        <DropZone isFirst={!hasRows && leftOut.length === 0} onFiles={take} />
        {!hasRows &&
          (leftOut.length > 0 || problem === "partial" || problem === "needs-reload") &&
          clearButton}
      </div>
      {unsized > 0 && (
        <p class="complaint" role="status">
          {text.askDisks(unsized)}
        </p>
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
                {text.progress(marked.length, rows.length)}{" "}
                <span class="muted">
                  {doing === "loading"
                    ? text.loading
                    : isBusy || doing === "idle"
                      ? ""
                      : obstacleText[lang][doing]}
                </span>
              </p>
              <progress aria-label={text.table} value={marked.length} max={rows.length} />
            </div>
            {marked.length < rows.length && (
              <Button
                primary
                icon={isBusy ? Square : Play}
                onPress={() => (isBusy ? register.stop() : register.markRest())}
              >
                {isBusy ? text.stop : text.goOn}
              </Button>
            )}
            <BrowserButton primary={marked.length === rows.length} icon={Download} onPress={exportCsv}>
              {text.exportCsv}
            </BrowserButton>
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
                  </tr>
                </thead>
                <tbody>
                  {rows.map((row) => (
                    <MarkRow key={row.id} row={row} assignment={assignment} />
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
