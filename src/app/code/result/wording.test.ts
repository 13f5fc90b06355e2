import { expect, test } from "vitest";
import { wordFailure, wordMistake } from "./wording.ts";

const pegs = { made: { from: "A", to: "C" }, needed: { from: "A", to: "B" } };

test.each([
  [{ kind: "first-call", ...pegs }, /first call.*A→C.*A→B/, /第一次调用.*A→C.*A→B/],
  [{ kind: "second-call", ...pegs }, /second call.*A→C.*A→B/, /第二次调用.*A→C.*A→B/],
  [{ kind: "own-move", ...pegs }, /The move goes A→C.*A→B/, /这一步.*A→C.*A→B/],
  [{ kind: "wrong-peg", reached: "B", goal: "C" }, /wrong peg: B, and not C/, /到了 B，应该去 C/],
  [{ kind: "never-called", name: "f" }, /^f is defined but never called/, /^f .*没有被调用/],
  [{ kind: "idle-base-case" }, /base case moves nothing/, /什么也没有搬/],
  [{ kind: "no-base-case" }, /no base case/, /没有.*递归出口/],
  [{ kind: "no-shrink" }, /n does not shrink/, /n 没有变小/],
  [{ kind: "missing-call" }, /call is missing/, /少了一次/],
])("the mistake %j is worded with its facts", (mistake, en, zh) => {
  expect(wordMistake(mistake, "en")).toMatch(en);
  expect(wordMistake(mistake, "zh")).toMatch(zh);
});

test.each([
  [{ kind: "limit", limit: "moves" }, /100,000 moves/, /100,000 步/],
  [{ kind: "limit", limit: "depth" }, /200 calls deep/, /200 层/],
  [{ kind: "bad-move", args: "2, C" }, /needs two pegs.*\(2, C\)/, /两根柱子.*\(2, C\)/],
])("the failure %j is worded with its facts", (failure, en, zh) => {
  expect(wordFailure(failure, "en")).toMatch(en);
  expect(wordFailure(failure, "zh")).toMatch(zh);
});
