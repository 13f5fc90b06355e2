import { expect, test } from "vitest";
import { runner } from "../../../e2e/support/engines.ts";
import { explainError, wordFailure, wordMistake } from "./wording.ts";

const pegs = { made: { from: "A", to: "C" }, needed: { from: "A", to: "B" } };

test.each([
  [{ kind: "first-call", ...pegs }, /first call.*A→C.*A→B/, /第一次调用.*A→C.*A→B/],
  [{ kind: "second-call", ...pegs }, /second call.*A→C.*A→B/, /第二次调用.*A→C.*A→B/],
  [{ kind: "own-move", ...pegs }, /The move goes A→C.*A→B/, /这一步.*A→C.*A→B/],
  [{ kind: "wrong-peg", reached: "B", goal: "C" }, /wrong peg: B, and not C/, /到了 B，应该去 C/],
  [{ kind: "never-called", name: "f" }, /^f is defined but never called/, /^f .*没有被调用/],
  [{ kind: "idle-base-case" }, /base case moves nothing/, /什么也没有搬/],
  [{ kind: "no-base-case" }, /No base case/, /没有.*递归出口/],
  [{ kind: "no-shrink" }, /n does not shrink/, /n 没有变小/],
  [{ kind: "missing-call" }, /call is missing/, /少了一次/],
])("the mistake %j is worded with its facts", (mistake, en, zh) => {
  expect(wordMistake(mistake, "en")).toMatch(en);
  expect(wordMistake(mistake, "zh")).toMatch(zh);
});

test.each([
  [{ kind: "limit", limit: "moves" }, /100,000 moves/, /100,000 步/],
  [{ kind: "limit", limit: "depth" }, /1,000 calls deep/, /1,000 层/],
  [{ kind: "bad-effect", name: "move", args: "2, C" }, /needs two pegs.*\(2, C\)/, /两根柱子.*\(2, C\)/],
])("the failure %j is worded with its facts", (failure, en, zh) => {
  expect(wordFailure(failure, "en")).toMatch(en);
  expect(wordFailure(failure, "zh")).toMatch(zh);
});

test.each([
  ["python", "print(sorce)", "unknown-name", "sorce"],
  ["python", "def f():\n  x += 1\nf()", "used-too-early", "x"],
  ["python", "if 1:\n\tpass\n        pass", "tabs"],
  ["python", "if 1:\npass", "block-missing"],
  ["python", "x = 1\n y = 2", "indentation"],
  ["python", "def f()\n  pass", "colon"],
  ["python", "print((1)", "unclosed", "("],
  ["python", "print(1))", "unmatched", ")"],
  ["python", "print('a)", "open-text"],
  ["python", "if n = 1: pass", "one-equals"],
  ["python", "print 'a'", "old-print"],
  ["python", "return", "outside-function"],
  ["python", "def f(a): pass\nf()", "too-few-arguments", "f"],
  ["python", "def f(): pass\nf(1)", "too-many-arguments", "f"],
  ["python", "'3' - 1", "text-for-number"],
  ["python", "'3' > 0", "text-for-number"],
  ["python", "'disk ' + 1", "text-for-number"],
  ["python", "None + 1", "no-value"],
  ["python", "int('x')", "not-a-number", "'x'"],
  ["python", "a, b = [1]", "unpacking"],
  ["python", "[].pop()", "empty-list"],
  ["python", "[][0]", "index"],
  ["python", "{}['A']", "key", "'A'"],
  ["python", "[].push(1)", "attribute", "push"],
  ["python", "move = 1\nmove()", "not-a-function"],
  ["python", "1 / 0", "by-zero"],
  ["javascript", "sorce", "unknown-name", "sorce"],
  ["javascript", "x; let x", "used-too-early", "x"],
  ["javascript", "let x; let x", "declared-twice", "x"],
  ["javascript", "f(1", "unexpected"],
  ["javascript", "'a", "open-text"],
  ["javascript", "[][0].length", "no-value"],
  ["javascript", "[].append(1)", "not-a-function"],
  ["javascript", "const n = 0; n++", "constant", "n"],
])("the real %s error of %j is explained as %s", async (language, code, kind, name = "") => {
  const { failure } = await runner(language, code)();
  expect(failure.known).toEqual({ kind, name });
  for (const lang of ["en", "zh"]) expect(explainError(failure, lang)).toContain(name);
});
