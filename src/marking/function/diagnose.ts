import type { Run } from "../../runner/run.ts";
import { isNothing } from "../../runner/values.ts";
import { type CallNode, callTreeOf, testedCall } from "../call-tree.ts";
import {
  type Diagnosis,
  endless,
  missingReturn,
  neverStops,
  repeatedWork,
  written,
} from "../mistakes/recursion.ts";
import type { FunctionSpec, Test } from "./spec.ts";
import { shortly } from "./value.ts";

/** A call of the function that answers wrongly with no call of its own. Further in, only small numbers can be checked. */
function wrongBase(spec: FunctionSpec, test: Test, run: Run, top: CallNode): Diagnosis | undefined {
  const { definition } = top.call;
  const { selfCalls, params } = definition;
  // With a further parameter, the fault may lie in what the first call gave it.
  if (selfCalls.length === 0 || params.length !== test.args.length || !run.result) return undefined;
  for (const node of callTreeOf(run).calls) {
    const { call, ending, inner, end } = node;
    if (call.definition !== definition || inner.length > 0 || !ending?.value || isNothing(ending.value))
      continue;
    const { value, line } = ending;
    const isSmall = call.values.every((one) => /^\d$/.test(one));
    const right =
      node === top ? test.returns : isSmall ? spec.answer?.(...call.values.map(Number)) : undefined;
    if (right === undefined || (node !== top && Number(value.replace(/n$/, "")) === right)) continue;
    // A `return` below a call of itself is no base case: a loop around that call had no turn.
    if (selfCalls.some((above) => above < line)) return undefined;
    return {
      mistake: { kind: "wrong-base", call: written(call), value, expected: shortly(right, run.words), line },
      event: end - 1,
    };
  }
  return undefined;
}

/** Why a test failed, where its trace proves it. A function that sorts in place need not return a value. */
export function diagnose(
  spec: FunctionSpec,
  test: Test,
  run: Run,
  returnsAnswer: boolean,
): Diagnosis | undefined {
  const last = testedCall(run);
  // A wrapper that is not traced may have changed the answer.
  const top = returnsAnswer && last?.ending?.value === run.result?.text ? last : undefined;
  return (
    neverStops(run) ??
    endless(run, spec.size !== undefined) ??
    repeatedWork(run) ??
    missingReturn(run, top) ??
    (top && wrongBase(spec, test, run, top))
  );
}
