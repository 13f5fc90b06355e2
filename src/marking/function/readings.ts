// A function with further parameters has failed in every form. Only the one that its author meant is a fair report.
import type { Run } from "../../runner/run.ts";
import { callTreeOf } from "../call-tree.ts";
import type { Tried } from "../tests.ts";
import type { Subject } from "./forms.ts";
import type { Form, FunctionSpec } from "./spec.ts";

/** The tests under one form, as far as the first that fails and is not the empty case. */
export interface Round {
  readonly form: Form;
  readonly passed: readonly Tried[];
  readonly failed: readonly Tried[];
}

/** That of a text or a flat list, where it is written whole. An array of C that ends in 0 may be only partly filled. */
function lengthOf(written: string, isTyped = false): number | undefined {
  if (/^(['"])[^\\…]*\1$/.test(written)) return written.length - 2;
  const items = /^[[{]([-\d., ]+)[\]}]$/.exec(written)?.[1]?.split(",");
  return isTyped && Number(items?.[items.length - 1]) === 0 ? undefined : items?.length;
}

/** Whether a form would give the values of this call, for the list or the text that is among them. */
function gives({ argsOf }: Form, values: readonly string[], { example }: FunctionSpec, run: Run): boolean {
  const argsWith = (length: number): ReturnType<typeof argsOf> =>
    argsOf(example.map((_, at) => (at === 0 ? Array(length).fill(0) : null)));
  const place = argsWith(1).findIndex((arg) => Array.isArray(arg) && arg.length === 1);
  const length = lengthOf(values[place] ?? "", run.syntax.isTyped);
  return (
    length !== undefined &&
    argsWith(length).every(
      (arg, at) => at === place || arg === null || JSON.stringify(arg) === values[at]?.replace(/'/g, '"'),
    )
  );
}

const firstOfEach = (rounds: readonly Round[]): Round[] =>
  rounds.filter((one) => rounds.find(({ form }) => form.reading === one.form.reading) === one);

/** A form that sends every test straight to the base case passes the smallest by chance. */
const getsGoing = ({ passed, failed }: Round): boolean =>
  passed.length > 0 && [...passed, ...failed].some(({ run }) => run.recursed || run.failure);

/** A round for each reading that may be meant, the likeliest first. `rounds` come with the best fit first. */
export async function readingsOf(
  rounds: readonly Round[],
  { path, reading }: Subject,
  spec: FunctionSpec,
  ownRun: () => Promise<Run | undefined>,
): Promise<Round[]> {
  const all = rounds.filter(({ form }) => form.reading && !form.isGuess);
  const written = all.filter(({ form }) => form.reading === reading);
  const open = written.length > 0 ? written : all;
  const own = firstOfEach(open).length > 1 ? await ownRun() : undefined;
  const first =
    own && callTreeOf(own).calls.find(({ call }) => String(call.definition.path) === String(path));
  const called = open.filter(({ form }) => first && gives(form, first.call.values, spec, own));
  const left = firstOfEach(called.length > 0 ? called : open);
  return [...left.filter(getsGoing), ...left.filter((one) => !getsGoing(one))];
}
