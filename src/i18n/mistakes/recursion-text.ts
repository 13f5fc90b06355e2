import type { RecursionMistake } from "../../marking/mistakes/mistake.ts";
import { define } from "../define.ts";
import { grouped } from "../numbers.ts";

type RecursionWords = {
  readonly [Kind in RecursionMistake["kind"]]: (mistake: Extract<RecursionMistake, { kind: Kind }>) => string;
};

const chain = (calls: readonly string[]): string => `${calls.join(" → ")} → …`;

const en: RecursionWords = {
  "never-stops": ({ name }) =>
    `${name} has no base case: it always calls itself. The smallest problem must be answered with no further call.`,
  "misses-base": ({ calls }) =>
    `No base case stops these calls: ${chain(calls)} The smallest problem must be answered with no further call.`,
  "not-smaller": ({ calls }) =>
    `The problem does not shrink: ${chain(calls)} Each call must come nearer to the base case.`,
  "missing-return": ({ call, value }) =>
    `A return is missing: ${call} reaches its end without one, and so gives ${value}.`,
  "wrong-base": ({ call, value, expected }) =>
    `The base case gives a wrong value: ${call} returns ${value}, but it should be ${expected}.`,
  "repeated-work": ({ count, different }) =>
    `The same work is repeated until the limit: ${grouped(count)} calls, but only ${grouped(different)} different ones. Remember each answer, and look it up before you work it out.`,
  "too-many-calls": ({ count, size, most }) =>
    `The answer is right, but ${grouped(size)} items took ${grouped(count)} calls, where ${most} are plenty. Each call should rule out half of what is left.`,
  "no-recursion": () =>
    "Every answer is right, but no function called itself, and this exercise is about recursion. Answer the base case at once, and build the rest from a call for a smaller problem.",
};

const zh: RecursionWords = {
  "never-stops": ({ name }) => `${name} 没有递归出口：它总是调用自己。最小的问题要直接给出答案，不再调用。`,
  "misses-base": ({ calls }) =>
    `没有递归出口能让这些调用停下来：${chain(calls)} 最小的问题要直接给出答案，不再调用。`,
  "not-smaller": ({ calls }) => `问题没有变小：${chain(calls)} 每次调用都要离递归出口更近。`,
  "missing-return": ({ call, value }) => `少了 return：${call} 走到末尾也没有返回值，所以得到的是 ${value}。`,
  "wrong-base": ({ call, value, expected }) =>
    `递归出口的值不对：${call} 返回了 ${value}，应该是 ${expected}。`,
  "repeated-work": ({ count, different }) =>
    `同样的计算一直重复到了上限：调用了 ${grouped(count)} 次，不同的却只有 ${grouped(different)} 种。把每个答案记下来，先查再算。`,
  "too-many-calls": ({ count, size, most }) =>
    `答案是对的，但 ${grouped(size)} 个数用了 ${grouped(count)} 次调用，其实 ${most} 次就绰绰有余。每次调用都应该排除剩下的一半。`,
  "no-recursion": () =>
    "答案全对，但没有函数调用自己，而这道题练的是递归。在递归出口直接给出答案，其余的情况用更小的调用来算。",
};

/** What can be wrong with any recursion. */
export const recursionText = define({ en, zh });
