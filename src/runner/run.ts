import type { Effect } from "../trace/effects.ts";
import type { TurtleEffect } from "../turtle/effect.ts";
import type { Problem } from "../turtle/given.ts";
import type { Notes } from "./detail.ts";
import type { EffectName, Offered } from "./effects.ts";
import type { KnownError } from "./errors.ts";
import { type Definition, NO_SYNTAX, type Syntax } from "./syntax.ts";
import type { Words } from "./words.ts";

/**
 * What one run may use. A correct program for `disks` disks stays well inside the others. Once the runs that
 * mark a program have taken `totalSeconds`, no other is begun.
 */
export const LIMITS = {
  disks: 14,
  seconds: 5,
  totalSeconds: 10,
  depth: 1000,
  calls: 100_000,
  megabytes: 256,
  prints: 100_000,
  characters: 3_000_000,
  moves: 100_000,
  strokes: 200_000,
  program: 100_000,
  /** Past these, lines and data are recorded no more. */
  lines: 100_000,
  cells: 2_000_000,
};

type Limit = Exclude<keyof typeof LIMITS, "disks" | "lines" | "cells">;

export interface Job {
  readonly code: string;
  /** For an engine that runs more than one. Without it, that is the sandbox's own. */
  readonly language?: string;
  readonly answers?: readonly string[];
  /** The functions that the program is given. */
  readonly effects?: readonly Offered[];
  /** The way that turtles face at first, in degrees. For a test, that is as its call begins. */
  readonly heading?: number;
  /** Reports the program's short lists, and its arguments as bare words. */
  readonly watchesLists?: boolean;
  /** Nothing is run. */
  readonly syntaxOnly?: boolean;
  readonly test?: TestCall;
  readonly standIns?: StandIns;
  /**
   * As on a judge: the answers are a file that has an end, and `stdout` is kept whole, whatever the trace leaves out.
   * It may be longer than the usual limit by `room` characters. A test goes on past the limits of its trace.
   */
  readonly judged?: { readonly room: number };
  /** Tracing is slow, so a judged run may trace only about this many events of its recursion, and as many prints. */
  readonly brief?: number;
  /** Records lines and data. The run ends where they do. */
  readonly detail?: boolean;
  /** If the next job is for detail, it is for this one's. */
  readonly detailFollows?: boolean;
  /** Runs with one seed draw the same random numbers. It is from 1 to 2³¹ − 2. */
  readonly seed?: number;
}

export const detailJob = (job: Job): Job => ({
  ...job,
  watchesLists: false,
  detailFollows: false,
  brief: undefined,
  detail: true,
});

/** The run is this one call. The program's own use of the function is skipped, and so are its other errors. */
export interface TestCall {
  readonly path: readonly string[];
  /**
   * Plain data, with these marked forms: `{ $turtle: 0 }` is the turtle, `{ $int: "12" }` a long whole number,
   * `{ $node: [value, left, right] }` a tree, `{ $set: items }` a set, and `{ $dict: pairs }` a dict with numbers as keys.
   */
  readonly args: readonly unknown[];
  /** For a method: what its object is made with. */
  readonly objectArgs?: readonly unknown[];
  /** The call is made twice, and the second answers. Between them, Python's defaults may be made anew. Not for C. */
  readonly again?: "as-left" | "new-defaults";
}

/**
 * By a function's place among the definitions: what its calls inside itself give, without running. With no
 * value, that is their first argument that is a list. A generator yields nothing in any call but its first.
 */
export type StandIns = Readonly<Record<number, { readonly value?: unknown }>>;

export interface CallEvent {
  readonly kind: "call";
  readonly definition: Definition;
  /** The arguments as the language writes them. */
  readonly values: readonly string[];
  /** Each as a bare word: a text without its quotes, an object by its name. Empty unless the job watches lists. */
  readonly args: readonly string[];
  /** A method's object, by its number and as it is written. */
  readonly self?: readonly [number, string];
  /** Calls with equal arguments share this. It is negative where they were too long to compare in full. */
  readonly argumentsId: number;
  /** For each argument, the watched list that it is or holds, else 0. Absent where there is none. */
  readonly lists?: readonly number[];
  readonly line: number;
}

export interface ReturnEvent {
  readonly kind: "return";
  readonly line: number;
  readonly value?: string;
  /** In place of a value: the exception that ends the call. */
  readonly error?: string;
  /** The lines, or the list of texts or records, that an outermost call returns, one a line; for another value it is empty. */
  readonly items?: string;
}

export type Items = readonly (number | string)[];

export type RunEvent = {
  /** The running call's variables just before this, as `name=value`, if they have changed. */
  readonly variables?: readonly string[];
} & (
  | CallEvent
  | ReturnEvent
  | (Effect & { readonly kind: "effect"; readonly name: EffectName; readonly line: number })
  | (TurtleEffect & { readonly kind: "effect"; readonly line: number })
  /** `printed` is the length of the output after it. */
  | { readonly kind: "print"; readonly text: string; readonly printed: number; readonly line: number }
  | { readonly kind: "input"; readonly printed: number; readonly line: number }
  /**
   * A short list of whole numbers or words, when it is first seen and after each change of its length. A missing value
   * in it is -1. Without `items`, it is watched no longer.
   */
  | { readonly kind: "list"; readonly id: number; readonly items?: Items; readonly line: number }
  /** A number is written into a place of such a list. */
  | {
      readonly kind: "put";
      readonly id: number;
      readonly at: number;
      readonly value: number;
      readonly line: number;
    }
  /** A text or a record is added to any list. */
  | { readonly kind: "keep"; readonly text: string; readonly line: number }
);

export type Failure =
  | {
      readonly kind: "syntax" | "runtime";
      readonly message: string;
      readonly known?: KnownError;
      readonly line?: number;
      /** The variable that a Python function used before it set it, where one outside has that name. */
      readonly outer?: { readonly name: string; readonly keyword: "global" | "nonlocal" };
    }
  | { readonly kind: "bad-effect"; readonly name: EffectName; readonly args: string; readonly line: number }
  /** `value` is the argument at fault, or the method's parameters where the arguments do not fit them. */
  | {
      readonly kind: "turtle";
      readonly problem: Exclude<Problem, "room">;
      readonly method: string;
      readonly value: string;
      readonly line: number;
    }
  /** What the program does may be right, and cannot be done here. */
  | {
      readonly kind: "platform";
      readonly what: "exceptions" | "compiler" | "globals" | "stack";
      readonly line?: number;
    }
  | { readonly kind: "not-offered"; readonly name: string; readonly line?: number }
  | { readonly kind: "limit"; readonly limit: Limit; readonly line?: number };

/** Something that C lets pass, and that may be why an answer is wrong. `name` is that of the type, or of the variable. */
export interface Hazard {
  readonly kind: "overflow" | "unset";
  readonly name: string;
  readonly line: number;
}

/** A value as the language writes it, and as the plain data of a test. `data` is absent for any other value. */
export interface Answer {
  readonly text: string;
  readonly data: unknown;
}

/** All that one run of a program did. */
export interface Run {
  readonly events: readonly RunEvent[];
  /** What a terminal would show, with the prompts and the answers. */
  readonly output: string;
  /** Of a judged run: what it printed, without prompts, answers and the error stream. */
  readonly stdout?: string;
  /** A brief run left out something that a full one would trace. */
  readonly isAbridged?: boolean;
  /** The answers that it took. */
  readonly answers: readonly string[];
  /** It asked for one more, and was ended there. */
  readonly ranOutOfInput: boolean;
  /** It was told that its input has ended. */
  readonly metEnd?: boolean;
  readonly syntax: Syntax;
  /** For each watched list, the variables and keys by which it was found, in order. */
  readonly labels: Readonly<Record<number, readonly string[]>>;
  /** The first few calls of generators and async functions from outside themselves. They make no events. */
  readonly untraced: readonly CallEvent[];
  /** How often those called themselves. The count stops at a few dozen. */
  readonly untracedRecursions: number;
  /** Some function ran inside itself. */
  readonly recursed: boolean;
  /** The line of the loop that went round most, if any went round a thousand times. */
  readonly longLoop?: number;
  /** From event `at` on, no call was noted. The program went on. */
  readonly cut?: { readonly at: number; readonly by: "calls" | "depth" | "seconds" | "prints" };
  /** The program got as far as its test's call. */
  readonly tested?: boolean;
  /** What that call returned, and its first argument that is a list, as the call left it. */
  readonly result?: Answer & { readonly changed?: Answer };
  readonly failure?: Failure;
  /** The test's function uses a global that the program would have set otherwise on its own way to that call. */
  readonly lacksSetUp?: boolean;
  /** The first one. */
  readonly hazard?: Hazard;
  readonly detail?: Notes;
  /** What was run. */
  readonly job?: Job;
  readonly words?: Words;
  /** How long it kept the sandbox busy. */
  readonly seconds?: number;
}

/** A run that a limit ended before anything was heard of it. */
export const stoppedAt = (limit: Limit): Run => ({
  events: [],
  output: "",
  answers: [],
  ranOutOfInput: false,
  syntax: NO_SYNTAX,
  labels: {},
  untraced: [],
  untracedRecursions: 0,
  recursed: false,
  failure: { kind: "limit", limit },
});

/** The limit that ended a run, if one did. */
export const limitHit = ({ failure }: Run): Limit | undefined =>
  failure?.kind === "limit" ? failure.limit : undefined;
