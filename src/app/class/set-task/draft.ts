// The form that a teacher is filling in. It outlasts the screen and a reload.

import { usualLanguage } from "../../../runner/languages.ts";
import { newId } from "../../../storage/roster.ts";
import { blankForm, formOf, type TaskForm } from "../../../tasks/custom/form.ts";
import type { TaskSpec } from "../../../tasks/custom/spec.ts";
import { signal } from "../../signals.ts";
import { learner, watch } from "../../storage.ts";
import { taskSlot, versionOf } from "../../tasks/saves.ts";
import { forThisVisit } from "../../visit.ts";

export interface Draft {
  readonly form: TaskForm;
  /** It holds something that is in no saved task. */
  readonly isChanged: boolean;
  /** The version of the saved task that it was filled from. */
  readonly base?: string;
  /** Where its given tests come from. */
  readonly tests?: "saved" | "files";
}

/** By learner. Given tests can be megabytes, so those from files are only in memory. */
const drafts = forThisVisit<Readonly<Record<string, Draft>>>("task-forms", {});
const fromFiles = signal<Readonly<Record<string, TaskForm["given"]>>>({});

export const newDraft = (): Draft => ({ form: blankForm(newId(), usualLanguage()), isChanged: false });

const made = new WeakMap<TaskSpec, Draft>();

export function draftOf(spec: TaskSpec): Draft {
  const known = made.get(spec);
  if (known) return known;
  const form = formOf(spec, usualLanguage());
  const draft: Draft = { form, isChanged: false, base: versionOf(spec), tests: form.given && "saved" };
  made.set(spec, draft);
  return draft;
}

/** An unchanged form follows its task, which another tab may edit. */
export function currentDraft(): Draft | undefined {
  const id = learner.value?.id ?? "";
  const draft = drafts.value[id];
  const saved = draft && watch(taskSlot(draft.form.id))?.task;
  if (saved && !draft.isChanged && draft.base !== versionOf(saved)) return draftOf(saved);
  if (!draft?.tests) return draft;
  const given = draft.tests === "files" ? fromFiles.value[id] : saved && draftOf(saved).form.given;
  return { ...draft, form: { ...draft.form, given } };
}

export function keepDraft({ form: { given, ...form }, ...draft }: Draft): void {
  const id = learner.peek()?.id ?? "";
  fromFiles.value = { ...fromFiles.peek(), [id]: draft.tests === "files" ? given : undefined };
  drafts.value = { ...drafts.peek(), [id]: { ...draft, form, tests: given && draft.tests } };
}
