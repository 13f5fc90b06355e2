import { expect, test } from "vitest";
import { hurry, madeFrom, rowFor, taskNamed } from "../../../e2e/support/engines.ts";
import { LANGUAGES } from "../../runner/languages.ts";
import { SET_TASKS } from "../list.ts";
import { formFrom, formOf } from "./form.ts";
import { parseCalls } from "./inputs.ts";
import { parseTask, printTask } from "./spec.ts";
import { customTask } from "./task.ts";

const FIB = "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)";
const SUM = "input()\nprint(sum(map(int, input().split())))";

test.each([
  [FIB, "1\nfib(6)", "value", [1, 8]],
  ["def f(n): return {n, n + 1}", "1", "value", [{ $set: [1, 2] }]],
  ["def f(n): return 2 ** n, 0.5", "64", "value", [[{ $int: "18446744073709551616" }, 0.5]]],
  ["def f(a): a.sort()", "[2, 1]", "list", [[1, 2]]],
  ["def f(n):\n    print(n)\n    return 0", "1\n2", "output", ["1\n", "2\n"]],
  ["def f(n):\n    print(n)\n    exit()", "1", "output", ["1\n"]],
  ["class Solution:\n    def f(self, g, v): return g[v]", "{1: 'a'}, 1", "value", ["a"]],
])("the answers of %j are found", async (solution, inputs, gives, answers) => {
  const { value } = await madeFrom({ solution, inputs });
  expect([value.gives, value.tests.map(({ returns }) => returns)]).toEqual([gives, answers]);
});

test.each([
  ["2\n1 2\n\n1\n5", ["3\n", "5\n"]],
  ["2\n1 2", ["3\n"]],
])("a program's inputs %j make its tests, and come back to the form", async (inputs, outputs) => {
  const { value } = await madeFrom({ answer: "program", solution: SUM, inputs });
  expect([value.tests.map(({ output }) => output), formOf(value).inputs]).toEqual([outputs, inputs]);
});

test.each([
  ["function", "def f(:", "1", "cannot run"],
  ["function", FIB, "", "at least one input"],
  ["function", FIB, "abc", "bare word abc"],
  ["function", FIB, "1 2", "no function that takes 2 values"],
  ["function", FIB, "1\n2 3", "as many values"],
  ["function", FIB, "0\n1", "Add a larger input"],
  ["function", "def f(n): return f(n)", "1", "fails on f(1). f has no base case"],
  ["function", "def f(n): return input()", "1", "asks for input"],
  ["function", "def f(n): return object()", "1", "cannot be compared"],
  ["function", "def f(n): pass", "1", "returns nothing"],
  ["function", "def f(n):\n    if n: f(n - 1)\n    return n", "1\n5", "do not show that its recursion"],
  ["program", "print(1 / int(input()))", "1\n0", "fails on “0”. The program divides by zero"],
  ["program", "import random\nprint(random.random())", "1", "random numbers"],
  ["program", SUM, "2\n1 2\n1\n5", "put an empty line between"],
  ["program", "pass", "1", "prints nothing"],
  ["program", "print(1)", "1\n".repeat(201), "200 tests"],
  ["program", "print('x' * 2_000_000)", "1\n2\n3", "5 MB"],
  ["drawing", "def f(n): pass", "1", "draws no line"],
])("a %s %j is refused (%#)", async (answer, solution, inputs, words) => {
  expect((await madeFrom({ answer, solution, inputs })).error.says.en).toContain(words);
});

test("a solution that never ends is refused with its input", async () => {
  hurry();
  const { error } = await madeFrom({
    answer: "program",
    solution: "while (true);\nconsole.log(1)",
    inputs: "7\n8",
  });
  expect(error.says.en).toMatch(/fails on “7”.*time limit/);
});

test("a judge's tests are held to the limits, and a solution beside them must pass them", async () => {
  const given = (count) => ({ answer: "program", tests: Array(count).fill({ input: "", output: "2" }) });
  expect((await madeFrom({ given: given(201) })).error.says.en).toContain("200 tests");
  expect((await madeFrom({ given: given(1), solution: "print(3)" })).error.says.en).toContain(
    "does not pass",
  );
});

test("every task that can be set gives a form whose inputs can be read", () => {
  const forms = SET_TASKS.flatMap((task) =>
    LANGUAGES.map((language) => formFrom(task, "a1", language, "zh")),
  );
  const isReadable = ({ answer, inputs }) => answer === "program" || parseCalls(inputs, false).ok;
  expect(forms.filter((form) => !form.solution || !form.inputs || !isReadable(form))).toEqual([]);
});

test.each(["tree-height", "subsets", "branches", "hanoi", "hanoi-four-pegs"].map((id, at) => [id, at % 2]))(
  "%s is a starting point, and its solution in the other language passes the result",
  async (id, at) => {
    const [own, other] = [LANGUAGES[at], LANGUAGES[1 - at]];
    const { value } = await madeFrom(formFrom(taskNamed(id), "a1", own, "en"));
    const { solution } = taskNamed(id).template(other, "en");
    expect(await rowFor(customTask(value), solution)).toMatchObject({ verdict: "passed", category: "right" });
  },
);

test("a copy of the binary search keeps its limit on calls, until its solution no longer halves", async () => {
  const [search, language] = [taskNamed("search"), LANGUAGES[1]];
  const linear = search.wrongAnswers[0].javascript;
  const form = formFrom(search, "a1", language, "en");
  const inputs = form.inputs.split("\n").filter((_, at) => at % 4 === 0);
  const { value } = await madeFrom({ ...form, inputs: inputs.join("\n") });
  const given = parseTask(printTask(value)).value;
  expect((await rowFor(customTask(given), linear)).category).toBe("too-many-calls");
  expect((await madeFrom(formOf(given, language))).value.halves).toBe(true);
  const changed = await madeFrom({ ...formOf(given, language), solution: linear });
  expect((await rowFor(customTask(changed.value), linear)).verdict).toBe("passed");
});
