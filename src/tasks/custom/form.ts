// What a teacher types, and the ways to fill it in.
import type { Lang } from "../../i18n/lang.ts";
import type { Order } from "../../marking/function/value.ts";
import { type KnownLanguage, type LanguageId, languageNamed } from "../../runner/languages.ts";
import { languagesOf, type Task } from "../task.ts";
import { printInputs } from "./inputs.ts";
import type { Body, TaskSpec } from "./spec.ts";
import { samplesOf } from "./task.ts";

export interface TaskForm {
  readonly id: string;
  readonly title: string;
  readonly statement: string;
  readonly answer: Body["answer"];
  readonly language: LanguageId;
  readonly solution: string;
  readonly inputs: string;
  readonly needsRecursion: boolean;
  readonly order: Order;
  /** The name of a function whose calls must halve its list, as in the task that this is a copy of. */
  readonly halves?: string;
  /** Tests that came with their answers. They stand in the place of `inputs`. */
  readonly given?: Body & Pick<TaskSpec, "depths">;
}

export const blankForm = (id: string, { id: language }: KnownLanguage): TaskForm => ({
  ...{ id, title: "", statement: "", answer: "function", language, solution: "", inputs: "" },
  ...{ needsRecursion: true, order: "fixed" },
});

export function formFrom(task: Task, id: string, wanted: KnownLanguage, lang: Lang): TaskForm {
  const offered = languagesOf(task);
  const language = offered.includes(wanted) ? wanted : (offered[0] as KnownLanguage);
  const { title, statement } = task.text[lang];
  const template = task.template?.(language, lang);
  return { ...blankForm(id, language), title, statement, ...template, order: template?.order ?? "fixed" };
}

/** `usual` is the language for a task that has no solution. */
export function formOf(spec: TaskSpec, usual: KnownLanguage): TaskForm {
  const { id, title, statement, needsRecursion, order, solution, ...body } = spec;
  const language = languageNamed(solution?.language) ?? usual;
  const form = { id, title, statement, needsRecursion, order, answer: spec.answer, language: language.id };
  const isGiven = !solution || spec.tests.some((test) => "name" in test);
  const inputs = isGiven ? "" : printInputs(samplesOf(spec, language).map(({ given }) => given));
  const halves = spec.answer === "function" && spec.halves ? spec.name : undefined;
  return { ...form, halves, solution: solution?.code ?? "", inputs, given: isGiven ? body : undefined };
}
