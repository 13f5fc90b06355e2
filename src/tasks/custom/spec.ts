// A teacher's task as data, which is what is saved and given out. docs/storage.md describes it.
import * as v from "valibot";
import type { Value } from "../../marking/function/value.ts";
import { fail, type Result } from "../../puzzle/result.ts";
import { fingerprint } from "../../runner/fingerprint.ts";
import { type FileError, parseFile, printFile } from "./app-file.ts";

/** `lines` is for one test of a drawing, since comparing two drawings takes the square of that. */
export const TASK_LIMITS = { tests: 200, megabytes: 5, title: 100, statement: 20_000, lines: 5000 };
export const DEEPEST_VALUE = 200;

export function isValue(value: unknown, depth = 0): value is Value {
  if (typeof value !== "object" || value === null) return value !== undefined;
  const { $int = "0", $node = [0, 0, 0], $set = [], $dict = [] } = value as Record<string, unknown>;
  const hasItems = (list: unknown, count: number): boolean => Array.isArray(list) && list.length === count;
  const isWellMarked =
    typeof $int === "string" &&
    /^-?\d+$/.test($int) &&
    hasItems($node, 3) &&
    Array.isArray($set) &&
    Array.isArray($dict) &&
    $dict.every((pair) => hasItems(pair, 2));
  return (
    isWellMarked && depth < DEEPEST_VALUE && Object.values(value).every((item) => isValue(item, depth + 1))
  );
}

const Data = v.custom<Value>((value) => isValue(value));
const Name = v.pipe(v.string(), v.regex(/^[\p{L}_$][\p{L}\p{N}_$]{0,99}$/u));
const Signature = { name: Name, params: v.array(Name) };
const testsOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(v.array(v.object(entries)), v.minLength(1));
const Lines = v.pipe(
  v.array(v.strictTuple([v.number(), v.number(), v.number(), v.number()])),
  v.maxLength(TASK_LIMITS.lines),
);

const BodySchema = v.variant("answer", [
  v.object({
    answer: v.literal("function"),
    ...Signature,
    /** Where its answer is: in what it returns, also in the list that it changes, or in what it prints. */
    gives: v.picklist(["value", "list", "output"]),
    /** Its calls must halve the list that comes first. */
    halves: v.optional(v.boolean()),
    tests: testsOf({ args: v.array(Data), returns: Data }),
  }),
  v.object({
    answer: v.literal("program"),
    /** A test that came as files has their name. */
    tests: testsOf({ name: v.optional(v.string()), input: v.string(), output: v.string() }),
  }),
  v.object({
    answer: v.literal("drawing"),
    ...Signature,
    heading: v.number(),
    tests: testsOf({ args: v.array(Data), returns: Lines }),
  }),
]);

const About = {
  /** It names the drafts of the task, and stays when the task is changed. */
  id: v.pipe(v.string(), v.regex(/^[\da-z]{1,40}$/)),
  title: v.pipe(v.string(), v.maxLength(TASK_LIMITS.title)),
  statement: v.pipe(v.string(), v.maxLength(TASK_LIMITS.statement)),
  needsRecursion: v.boolean(),
  order: v.picklist(["fixed", "lines", "all"]),
  depths: v.optional(v.strictTuple([v.number(), v.number()])),
  solution: v.optional(v.object({ language: v.string(), code: v.string() })),
};

export type Body = v.InferOutput<typeof BodySchema>;
export type TaskSpec = Body & v.InferOutput<v.ObjectSchema<typeof About, undefined>>;

export const SpecSchema: v.GenericSchema<unknown, TaskSpec> = v.variant(
  "answer",
  BodySchema.options.map(({ entries }) => v.object({ ...About, ...entries })) as never,
);

export type Excess = "too-many-tests" | "too-large";

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** The size is that of the tests, as their own files would have it. */
export function excessOf({ tests }: Pick<Body, "tests">): Excess | undefined {
  if (tests.length > TASK_LIMITS.tests) return "too-many-tests";
  const texts = tests.map((test) => ("input" in test ? test.input + test.output : JSON.stringify(test)));
  return bytesIn(texts.join("")) > TASK_LIMITS.megabytes * 2 ** 20 ? "too-large" : undefined;
}

export const printTask = (spec: TaskSpec): string => printFile("task", spec);

export function parseTask(text: string): Result<TaskSpec, FileError | Excess> {
  const read = parseFile(text, "task", SpecSchema);
  const excess = read.ok && excessOf(read.value);
  return excess ? fail(excess) : read;
}

/** Differs for different texts, but for a chance of one in billions. */
export function digestOf(text: string): string {
  const { bytes, checksum } = fingerprint(new TextEncoder().encode(text));
  return bytes.toString(36) + (checksum >>> 0).toString(36);
}
