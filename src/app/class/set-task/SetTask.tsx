import "./set-task.css";
import { Play, Square } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { verdictText } from "../../../i18n/report.ts";
import { languageNamed, usualLanguage } from "../../../runner/languages.ts";
import { formFrom } from "../../../tasks/custom/form.ts";
import type { Refusal } from "../../../tasks/custom/refusal.ts";
import type { TaskSpec } from "../../../tasks/custom/spec.ts";
import { SET_TASKS } from "../../../tasks/list.ts";
import type { Task } from "../../../tasks/task.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm, ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { useFileDrop } from "../../../ui/useFileDrop.ts";
import { countUnwritten, isLargeOpen, openLargeStorage } from "../../large-storage.ts";
import { mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { load, save, useSaved } from "../../storage.ts";
import { taskAt } from "../../tasks/linked.ts";
import { deleteTask, receive, taskOf } from "../../tasks/saved.ts";
import { type SavedTask, taskSlot } from "../../tasks/saves.ts";
import { Versions } from "../../versions/Versions.tsx";
import { chosenFiles, droppedFiles } from "../marking/dropped.ts";
import type { Given } from "../marking/intake.ts";
import { currentDraft, type Draft, draftOf, keepDraft, newDraft } from "./draft.ts";
import { Expected } from "./Expected.tsx";
import { Fields } from "./Fields.tsx";
import { GiveOut } from "./GiveOut.tsx";
import { Start } from "./Start.tsx";
import { saveTask } from "./save-task.ts";
import { readGivenTask } from "./task-intake.ts";
import { setTaskText } from "./text.ts";
import { useSolving } from "./useSolving.ts";

/** The screen can be drawn again for the same arrival. */
let obeyed: Link | undefined;

export function SetTask({ link }: { readonly link: Link }): JSX.Element {
  const { loading } = useText(uiText);
  openLargeStorage();
  if (!isLargeOpen.value) return <p role="status">{loading}</p>;
  const asked =
    link.params.task === undefined || link === obeyed ? undefined : taskAt(link.params, SET_TASKS);
  return asked?.ok === false ? (
    <BadLink route="class" error={asked.error} />
  ) : (
    <Desk link={link} asked={asked?.value} />
  );
}

const preview = (saved: SavedTask | undefined): JSX.Element =>
  saved ? <Expected spec={saved.task} /> : <p />;

function Desk({ link, asked }: { readonly link: Link; readonly asked: Task | undefined }): JSX.Element {
  const { lang } = usePreferences();
  const text = setTaskText[lang];
  const blank = useMemo(newDraft, []);
  const draft = currentDraft() ?? blank;
  const { form, isChanged } = draft;
  const slot = taskSlot(form.id);
  const saved = useSaved(slot);
  const { doing, solve, stop } = useSolving();
  const [said, say] = useState<Refusal | "saved" | "reading" | undefined>(undefined);
  const [pending, setPending] = useState<(() => void) | undefined>(undefined);
  const result = useRef<HTMLDivElement>(null);

  function fill(next: Draft): void {
    stop();
    say(undefined);
    keepDraft(next);
  }

  /** What is typed and not saved is given up only after a question. */
  function replacing(replace: () => void): void {
    if (currentDraft()?.isChanged) setPending(() => replace);
    else replace();
  }

  async function edit(spec: TaskSpec): Promise<void> {
    const { task, isOwn } = await receive(spec);
    // A solution that came with someone else's task is not given out unasked either.
    if (!isOwn) save(taskSlot(task.id), (now) => now && { ...now, keepsSolution: true });
    fill(draftOf(task));
  }

  function startFrom(task?: Task): void {
    const [language, empty] = [languageNamed(form.language) ?? usualLanguage(), newDraft()];
    replacing(() =>
      task?.spec
        ? edit(task.spec)
        : fill(task ? { ...empty, form: formFrom(task, empty.form.id, language, lang) } : empty),
    );
  }

  useLayoutEffect(() => {
    remember("class", { mode: "task" });
    if (!asked) return;
    obeyed = link;
    mirror("class", { mode: "task" });
    if (asked.spec?.id !== form.id || !isChanged) startFrom(asked);
  }, [link]);

  async function run(): Promise<void> {
    say(undefined);
    const made = await solve(form);
    if (!made?.ok) return say(made?.error);
    const task = saveTask(made.value, draft);
    // The inputs stay as they were typed.
    keepDraft({ ...draftOf(task), form: { ...form, id: task.id, order: task.order }, tests: "saved" });
    if ((await countUnwritten()) === 0) say("saved");
    result.current?.scrollIntoView();
  }

  async function take(files: readonly Given[]): Promise<void> {
    say("reading");
    const read = await readGivenTask(files);
    say(read.ok ? undefined : read.error);
    if (!read.ok) return;
    const given = read.value;
    if ("spec" in given) return replacing(() => edit(given.spec));
    const now = currentDraft() ?? blank;
    const change = { title: now.form.title || given.title, given: given.tests, needsRecursion: false };
    fill({ ...now, form: { ...now.form, ...change, answer: "program" }, isChanged: true, tests: "files" });
  }
  useFileDrop((dropped) => droppedFiles(dropped).then(take));

  function remove(): void {
    deleteTask(form.id);
    fill(newDraft());
  }

  const refusal = typeof said === "object" ? said : undefined;
  const complaint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => complaint.current?.scrollIntoView({ block: "nearest" }), [refusal]);

  return (
    <div class="set-task">
      <div class="row wrap set-task-bar">
        <Start onChoose={startFrom} />
        <FileButton name="task" label={text.openFiles} onFiles={(files) => take(chosenFiles(files))} />
        <Versions slot={slot} preview={preview} onOpen={() => startFrom(taskOf(load(slot) as SavedTask))} />
        {saved && (
          <ConfirmButton
            label={text.remove}
            question={text.removeQuestion(saved.task.title)}
            onConfirm={remove}
          />
        )}
      </div>
      <div class="card stack">
        <Fields
          form={form}
          onChange={(change) => fill({ ...draft, form: { ...form, ...change }, isChanged: true })}
        />
        <Button primary icon={doing ? Square : Play} onPress={doing ? stop : run}>
          {doing ? text.stop : form.given && !form.solution.trim() ? text.save : text.run}
        </Button>
        <p class="small muted" role="status">
          {doing ? text[doing] : typeof said === "string" ? text[said] : isChanged && saved && text.changed}
        </p>
        {draft.tests && !form.given && <p class="complaint">{text.testsGone}</p>}
        {refusal && (
          <p ref={complaint} class="complaint" role="alert">
            {refusal.says[lang]} {refusal.line && `(${verdictText[lang].atLine(refusal.line)})`}
          </p>
        )}
      </div>
      <div ref={result} class="stack">
        {saved && !isChanged ? (
          <>
            <Expected spec={saved.task} />
            <GiveOut saved={saved} />
          </>
        ) : (
          <p class="card muted">{text.waiting}</p>
        )}
      </div>
      {pending && (
        <Confirm
          label={text.discard}
          question={text.discardQuestion}
          onConfirm={pending}
          onClose={() => setPending(undefined)}
        />
      )}
    </div>
  );
}
