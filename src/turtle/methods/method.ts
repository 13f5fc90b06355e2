import { type Given, isAbsent } from "../given.ts";

/**
 * In a reply, `{ real }` is a number that Python must see as a float, `{ point }` a vector, `{ tuple }` a tuple,
 * `{ fields }` a dict and `{ turtle }` a turtle.
 */
export interface Method<Subject> {
  /** As Python's manual has them: `radius extent? steps?`. `...` takes the rest. */
  readonly params: string;
  /** Whether the program waits for a reply: always, or when it gives no arguments. */
  readonly replies?: "always" | "bare";
  run(subject: Subject, ...args: Given[]): unknown;
}

/** By their names. Those of one method are joined by spaces. */
export type Methods<Subject> = Readonly<Record<string, Method<Subject>>>;

export const does = <Subject>(params: string, run: Method<Subject>["run"]): Method<Subject> => ({
  params,
  run,
});

export const gives = <Subject>(params: string, run: Method<Subject>["run"]): Method<Subject> => ({
  params,
  run,
  replies: "always",
});

/** With no arguments it gives the setting, and else changes it. */
export const setting = <Subject>(
  params: string,
  get: (subject: Subject) => unknown,
  set: Method<Subject>["run"],
): Method<Subject> => ({
  params,
  replies: "bare",
  run: (subject, ...args) => (args.every(isAbsent) ? get(subject) : void set(subject, ...args)),
});
