import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../runner/languages.ts";
import { callOf } from "../tested.ts";
import { parseCalls, parseInputs, printInputs } from "./inputs.ts";

test.each([
  ["12 18", [12, 18]],
  ["(12, 18)", [12, 18]],
  ["gcd(a=12, b=-1.5);  # a note", [12, -1.5]],
  ["print(gcd(12, 18))", [12, 18]],
  ["gcd（１２，18）", [12, 18]],
  ["“上海，海上” 'a # b'", ["上海，海上", "a # b"]],
  ["[1, (2, None)], True", [[1, [2, null]], true]],
  ["{a: 1, 'b': []}", [{ a: 1, b: [] }]],
  ["{1: [2]}, {1, 2}, set()", [{ $dict: [[1, [2]]] }, { $set: [1, 2] }, { $set: [] }]],
  ["12345678901234567890", [{ $int: "12345678901234567890" }]],
  ["Node(1, None, Node(2))", [{ $node: [1, null, { $node: [2, null, null] }] }]],
])("%s is read", (typed, args) => {
  expect(parseCalls(typed, false).value.map((call) => call.args)).toEqual([args]);
});

test.each([
  ["1\n\nabc", { line: 3, problem: "word", found: "abc" }],
  ["[1, 2", { line: 1, problem: "unexpected", found: "" }],
  ["f(2 + 3)", { line: 1, problem: "unexpected", found: "+" }],
  ["{'$int': 1}", { line: 1, problem: "unexpected", found: "'$int':" }],
  ["[".repeat(500), { line: 1, problem: "unexpected", found: "[" }],
])("bad input %# is refused at its place", (typed, error) => {
  expect(parseCalls(typed, false).error).toEqual(error);
});

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.integer(),
      fc.string({ unit: "grapheme" }),
      fc.constantFrom(null, true, 0.5, 1e-9, "\b\f\t\n\\'\""),
    ),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.uniqueArray(fc.nat(9)).map(($set) => ({ $set })),
    fc.tuple(fc.nat(9), tie("value")).map((pair) => ({ $dict: [pair] })),
    fc.record({ key: tie("value") }, { noNullPrototype: true }),
  ),
}));

test.each(LANGUAGES)("a call that is written in $name is read back", (language) => {
  fc.assert(
    fc.property(fc.array(value, { maxLength: 3 }), (args) => {
      expect(parseCalls(callOf("f", args, language), false).value).toEqual([{ name: "f", args }]);
    }),
  );
});

test.each([
  ["", [""]],
  ["\n1\r\n2 3\r\n\r\n", ["1\n", "2 3\n"]],
  ["2\n a\n \n\n1\nb", ["2\n a\n", "1\nb\n"]],
])("a program's inputs %j are parted, and printed so again", (typed, inputs) => {
  expect([parseInputs(typed), parseInputs(printInputs(inputs))]).toEqual([inputs, inputs]);
});
