import "./marking.css";
import "../../../ui/progress.css";
import { Download, Play, Square } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { badSizeText } from "../../../i18n/bad-size.ts";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { TASKS } from "../../../marking/exercises/tasks.ts";
import { choiceFrom, type Params } from "../../../puzzle/params.ts";
import { type BadSize, checkDisks, LISTED_DISKS, parseRules, typedNumber } from "../../../puzzle/puzzle.ts";
import { nameUnder, statedId } from "../../../puzzle/rule-sets.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { download } from "../../download.ts";
import { go, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { TaskPicker } from "../../tasks/TaskPicker.tsx";
import { toCsv } from "../csv.ts";
import { DropZone } from "./DropZone.tsx";
import { type Given, type Refusal, takeIn } from "./intake.ts";
import { MarkRow } from "./MarkRow.tsx";
import { type Assignment, activity, add, assign, clear, markRest, register, stop } from "./register.ts";
import { Summary } from "./Summary.tsx";
import { markingText } from "./text.ts";
import { worded } from "./wording.ts";

export function Marking({ link: { params } }: { readonly link: Link }): JSX.Element {
  const [task, rules] = [choiceFrom(params, "task", TASKS), parseRules(params.rules)];
  const size = params.disks === undefined ? undefined : checkDisks(typedNumber(params.disks), LISTED_DISKS);
  if (!task.ok) return <BadLink route="class" error={task.error} />;
  if (!rules.ok) return <BadLink route="class" error={rules.error} />;
  if (size?.ok === false) return <BadLink route="class" error={size.error} />;
  const { value = "hanoi" } = task;
  const stated = value === "hanoi" && statedId(rules.value) ? rules.value : undefined;
  return <MarkingDesk assignment={{ task: value, rules: stated, disks: size?.value }} />;
}

function MarkingDesk({ assignment }: { readonly assignment: Assignment }): JSX.Element {
  const { lang } = usePreferences();
  const text = markingText[lang];
  const { task, rules, disks } = assignment;
  const [rows, doing] = [register.value, activity.value];
  const [refusal, setRefusal] = useState<Refusal | BadSize | undefined>(undefined);
  const address: Params = { mode: "marking", task, rules: statedId(rules), disks: disks?.toString() };
  useLayoutEffect(() => {
    assign(assignment);
    remember("class", address);
  }, [task, rules, disks]);

  async function take(files: readonly Given[]): Promise<void> {
    const papers = await takeIn(
      files,
      register.peek().map(({ paper }) => paper),
    );
    setRefusal(papers.ok ? undefined : papers.error);
    if (papers.ok) add(papers.value);
  }

  function demand(typed: string): void {
    const size = typed.trim() ? checkDisks(typedNumber(typed), LISTED_DISKS) : undefined;
    setRefusal(size?.ok === false ? size.error : undefined);
    if (size?.ok !== false) go("class", { ...address, disks: size?.value.toString() });
  }

  function exportCsv(): void {
    const lines = rows.map(({ name, result }) => {
      if (!result) return [name, text.waiting, "", "", "", "", ""];
      const { title, tried, recursion, finding, mistake, line = "", detail } = worded(result, lang);
      return [name, title, tried, recursion, finding === "right" ? "" : mistake, line, detail];
    });
    download(
      `marks-${nameUnder(task, rules)}.csv`,
      "text/csv",
      toCsv([[...Object.values(text.columns), text.line, text.detail], ...lines]),
    );
  }

  const marked = rows.flatMap(({ name, result }) => (result ? [{ name, ...worded(result, lang) }] : []));
  const isBusy = doing === "loading" || doing === "marking";
  const complaint =
    typeof refusal === "object" ? badSizeText[lang](refusal) : refusal && text.refusals[refusal];

  return (
    <div class="marking stack">
      <div class="row wrap">
        <TaskPicker
          task={task}
          rules={rules}
          onChoose={(other, under) => go("class", { ...address, task: other, rules: statedId(under) })}
        />
        {task === "hanoi" && rows.some(({ content }) => content.kind === "output") && (
          <label class="row">
            {text.disks}
            <input
              key={disks}
              class="field number-field"
              inputMode="numeric"
              size={4}
              placeholder={text.anyDisks}
              defaultValue={disks}
              onChange={({ currentTarget }) => demand(currentTarget.value)}
            />
          </label>
        )}
        <DropZone isFirst={rows.length === 0} onFiles={take} />
      </div>
      {complaint && (
        <p class="complaint" role="alert">
          {complaint}
        </p>
      )}
      {rows.length > 0 && (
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
              <Button primary icon={isBusy ? Square : Play} onPress={isBusy ? stop : markRest}>
                {isBusy ? text.stop : text.goOn}
              </Button>
            )}
            <BrowserButton primary={marked.length === rows.length} icon={Download} onPress={exportCsv}>
              {text.exportCsv}
            </BrowserButton>
            <ConfirmButton label={text.clear} question={text.clearQuestion} onConfirm={clear} />
          </div>
          <div class="marked-class">
            {marked.length > 0 && <Summary marked={marked} />}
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
