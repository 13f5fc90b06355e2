// The parameters that say what to show of a puzzle: a step, or a choice such as a mode.
import type { ParamError, Params } from "./params.ts";
import { fail, ok, type Result } from "./result.ts";

/** A move number, also as people paste it: full-width, or grouped in threes. */
export function parseStep(text: string, max: bigint): Result<bigint, ParamError> {
  const typed = text.normalize("NFKC").trim();
  const step = /^(\d{1,40}|\d{1,3}([, ]\d{3}){1,12})$/.test(typed) ? BigInt(typed.replace(/\D/g, "")) : -1n;
  return step >= 0n && step <= max ? ok(step) : fail({ code: "bad-step", value: text, max });
}

/** One of a fixed set of values, or undefined where the link leaves the parameter out. */
export function choiceFrom<T extends string>(
  params: Params,
  field: string,
  choices: readonly T[],
): Result<T | undefined, ParamError> {
  const value = params[field];
  const choice = choices.find((one) => one === value);
  return value === undefined || choice ? ok(choice) : fail({ code: "bad-choice", field, value, choices });
}
