// A function's tests, as a judge's program would read and print them.
import { literal, type Value } from "../../marking/function/value.ts";
import type { ProgramBody } from "./judge-files.ts";
import type { Body } from "./spec.ts";

const wordOf = (value: Value): string => (typeof value === "string" ? value : literal(value, undefined, '"'));
const lineOf = (value: Value): string => (Array.isArray(value) ? value.map(wordOf).join(" ") : wordOf(value));

/** A list is one line, and a list of lists is a line for each. */
const linesOf = (value: Value): string =>
  Array.isArray(value) && value.some(Array.isArray) ? value.map(lineOf).join("\n") : lineOf(value);

/** Each argument begins a line. A drawing has no such form. */
export function asProgram(body: Body): ProgramBody | undefined {
  if (body.answer !== "function") return body.answer === "program" ? body : undefined;
  return {
    answer: "program",
    tests: body.tests.map(({ args, returns }) => ({
      input: args.map((arg) => `${linesOf(arg)}\n`).join(""),
      output: `${linesOf(returns).replace(/\n$/, "")}\n`,
    })),
  };
}
