import { expect, test } from "vitest";
import { markedAs } from "../../e2e/support/engines.ts";

const solver = (body) => `function f(n, a, b, c) { ${body} }\nf(+prompt(), "A", "B", "C");`;

test.each([
  ["hanoi", solver("if (n) { f(n - 1, a, c, b); move(a, c); f(n - 1, b, a, c); }"), "right", true],
  ["hanoi", solver("if (n) { f(n - 1, a, b, c); move(a, c); f(n - 1, b, a, c); }"), "first-call", true],
  [
    "hanoi",
    solver("if (n) { f(n - 1, a, b, c); move(a, b); f(n - 1, c, b, a); move(b, c); f(n - 1, a, b, c); }"),
    "other-rules",
    true,
  ],
  ["hanoi", 'for (const [a, b] of ["AB", "AC", "BC"]) move(a, b);', "typed-out", undefined],
  ["hanoi", 'for (const [a, b] of "AC AB CB AC BA BC AC".split(" ")) move(a, b);', "typed-out", false],
  [
    "hanoi",
    "for (let k = 1; k < 8; k++) move((k & k - 1) % 3, ((k | k - 1) + 1) % 3);",
    "right-by-loop",
    false,
  ],
  ["hanoi", "for (let k = 1; k < 4; k++) move((k & k - 1) % 3, ((k | k - 1) + 1) % 3);", "too-small", false],
  [
    "hanoi",
    'function f(n, a, b, c) { if (n > 1) f(n - 1, a, c, b); move(a, c); }\nf(1, "A", "B", "C");',
    "missing-call",
    true,
  ],
  ["hanoi", solver("f(n - 1"), "syntax", undefined],
  ["factorial", "function factorial(n) { return n ? n * factorial(n - 1) : 1; }", "right", true],
  ["factorial", "function factorial(n) { let p = 1; while (n) p *= n--; return p; }", "no-recursion", false],
  ["factorial", "function factorial(n) { return n ? n + factorial(n - 1) : 1; }", "wrong-answer", true],
  ["factorial", "function factorial(n) { return n ? n * factorial(n - 1) : 0; }", "wrong-base", true],
])("%s: %s is %s", async (task, code, category, recursed) => {
  expect((await markedAs(task, "javascript", code)).row("en")).toMatchObject({ category, recursed });
});
