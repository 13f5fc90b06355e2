// The form that a teacher is filling in. It outlasts the screen and a reload.
import { signal } from "@preact/signals";
import { usualLanguage } from "../../../runner/languages.ts";
import { newId } from "../../../storage/roster.ts";
import { blankForm, formOf, type TaskForm } from "../../../tasks/custom/form.ts";
import { learner } from "../../storage.ts";
import { savedTask } from "../../tasks/saved.ts";
import { forThisVisit } from "../../visit.ts";

export interface Draft {
  readonly form: TaskForm;
  /** It holds something that is in no saved task. */
  readonly isChanged: boolean;
}

/** By learner, and without given tests: those can be megabytes, and are in their files or in the saved task. */
const drafts = forThisVisit<Readonly<Record<string, Draft & { readonly hasGiven: boolean }>>>(
  "task-forms",
  {},
);
const givenTests = signal<Readonly<Record<string, TaskForm["given"]>>>({});

export const newForm = (): TaskForm => blankForm(newId(), usualLanguage());

export function currentDraft(): Draft | undefined {
  const id = learner.value?.id ?? "";
  const draft = drafts.value[id];
  if (!draft?.hasGiven) return draft;
  const saved = givenTests.value[id] ? undefined : savedTask(draft.form.id);
  const given = givenTests.value[id] ?? (saved && formOf(saved.task, usualLanguage()).given);
  return { ...draft, form: { ...draft.form, given } };
}

export function keepDraft({ given, ...form }: TaskForm, isChanged: boolean): void {
  const id = learner.peek()?.id ?? "";
  givenTests.value = { ...givenTests.peek(), [id]: given };
  drafts.value = { ...drafts.peek(), [id]: { form, isChanged, hasGiven: given !== undefined } };
}
