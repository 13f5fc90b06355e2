// Each test is a run of its own, so what a function keeps from one call to the next shows only here.
import type { Run, TestCall } from "../../runner/run.ts";
import { callsOf, isWithin, type Syntax } from "../../runner/syntax.ts";
import { callTreeOf } from "../call-tree.ts";
import type { Tried } from "../tests.ts";
import type { FunctionSpec, Test } from "./spec.ts";

export interface WrongAgain extends Tried {
  /** New defaults mend it, and the program relies on them. Anything else that is kept, its own lines may reset. */
  readonly isOfDefaults: boolean;
  /** That of the only function with a default. */
  readonly line?: number;
}

const setsOuterNames = ({ names, definitions }: Syntax): boolean =>
  names.some((use) => use.role === "set" && !definitions.some((one) => isWithin(use, one)));

/** The second call has the same arguments as the first, so that no cache can make it wrong. */
export async function wrongAgain(
  passed: readonly Tried[],
  { prints }: FunctionSpec,
  attempt: (test: Test, again: TestCall["again"]) => Promise<[isRight: boolean, Run]>,
): Promise<WrongAgain | undefined> {
  // An answer of 0 or false would stay right.
  const telling = passed.filter(({ test, run }) => test.returns && run.recursed);
  const chosen = telling.find(({ run }) => callTreeOf(run).facts.depth > 2) ?? telling[0];
  if (!chosen || prints) return undefined;
  const {
    test,
    run: { syntax, job },
  } = chosen;
  const defaulting = syntax.definitions.filter(({ params, required }) => params.length > required);
  if (syntax.isTyped || (defaulting.length === 0 && !setsOuterNames(syntax))) return undefined;
  const [isRight, run] = await attempt(test, "as-left");
  if (isRight || !run.result) return undefined;

  const { path, args = [] } = job?.test ?? {};
  const givesItsOwn = defaulting.some(
    (one) =>
      String(one.path) === String(path) &&
      callsOf(one, syntax, false).some((given) =>
        given.slice(args.length).some((arg) => arg && arg.value === undefined),
      ),
  );
  const isOfDefaults = defaulting.length > 0 && !givesItsOwn && (await attempt(test, "new-defaults"))[0];
  return { test, run, isOfDefaults, line: defaulting.length === 1 ? defaulting[0]?.line : undefined };
}
