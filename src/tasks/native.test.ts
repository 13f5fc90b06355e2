// C and C++ in the tasks. e2e/long/native.test.ts has every solution, and the comparison with gcc.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  hurry,
  jobRunner,
  languageOf,
  madeFrom,
  markedAs,
  rowFor,
  taskNamed,
} from "../../e2e/support/engines.ts";
import cases from "../../fixtures/marking/native/expected.json";
import manifest from "../../package.json";
import { COMPILER_PACKAGE } from "../i18n/obstacles.ts";
import { c, cpp } from "../runner/native/language.ts";
import { customTask } from "./custom/task.ts";
import { languagesOf } from "./task.ts";

const MISTAKES = {
  "swapped-tower.c": "first-call",
  "factorial-in-an-int.c": "overflow",
  "never-stops.c": "never-stops",
  "chinese-semicolon.c": "punctuation",
};

test.each(cases)("$file is $verdict", async ({ file, task, input, verdict, line, calls, prints }) => {
  const code = readFileSync(`fixtures/marking/native/${file}`, "utf8");
  const answers = input?.split("\n").slice(0, -1);
  const marked = await taskNamed(task).mark({ code, answers, size: 3 }, jobRunner(file.split(".").pop()));
  expect([marked.verdict, marked.mistakes[0]?.kind]).toEqual([verdict, MISTAKES[file]]);
  if (line) expect(marked.faultyLine).toBe(line);
  if (calls) expect([marked.trace.facts.calls, marked.output]).toEqual([calls, input + prints]);
});

const inMain = (lines, top = "#include <stdio.h>") => `${top}\nint main() {\n${lines}\n}`;
const [STDLIB, STRING] = ["#include <stdlib.h>", "#include <string.h>"];

test.each([
  ["by-zero", 4, inMain("int n = 0;\nreturn 1 / n;")],
  ["null-pointer", 4, inMain("struct N { int a, b; } *p = 0;\nreturn p->b;")],
  ["array-index", 4, inMain("int a[3][3], i = 3;\na[0][i] = 1;")],
  ["array-index", 1, inMain("int a[3] = {0};\nreturn at(a, 3);", "int at(int a[], int i) { return a[i]; }")],
  ["array-index", 4, inMain("std::vector<int> v(2);\nreturn v[2];", "#include <vector>")],
  ["null-pointer", 4, inMain("struct L { int d[2000], top; } *p = 0;\np->top = 1;")],
  ["null-pointer", 4, inMain("int *p = 0, i = 5000;\np[i] = 1;")],
  ["array-index", 3, inMain("p[3] = 1;", "int a[3], *p = a;")],
  ["array-index", 4, inMain("int *p = malloc(3 * sizeof(int));\np[3] = 1;", STDLIB)],
  [
    "array-index",
    4,
    inMain("int *p = new int[90000], *q = p + 80000;\nreturn q[10000];", "#include <cstdio>"),
  ],
  [
    "array-index",
    4,
    inMain("struct S { int n, *d; } s = {3, calloc(3, 4)}, *p = &s;\nreturn p->d[p->n];", STDLIB),
  ],
  [
    "array-index",
    4,
    inMain("char *rows[2] = {malloc(2), malloc(2)}; int i = 1, j = 2;\nrows[i][j] = 0;", STDLIB),
  ],
  [
    "array-index",
    4,
    inMain("struct S { int *top; } s = {malloc(8)};\nfor (int i = 0; i < 3; i++) *s.top++ = i;", STDLIB),
  ],
  ["array-index", 4, inMain("struct S { int a[3], b[3]; } s = {0}; int *p = s.a;\nreturn p[3];")],
  ["array-index", 4, inMain('char a[3];\nstrcpy(a, "abc");', STRING)],
  ["array-index", 4, inMain('struct S { char name[3]; int n; } s[2];\nstrcpy(s[1].name, "abc");', STRING)],
  ["array-index", 4, inMain("int a[3], n = 4;\nmemset(a, 0, n * sizeof(int));", STRING)],
  ["array-index", 4, inMain('char a[3]; std::stringstream in("abc");\nin >> a;', "#include <sstream>")],
  [
    "array-index",
    1,
    inMain("int *a = malloc(12);\nreturn at(a - 1, 4);", "int at(int a[], int i) { return a[i]; }"),
  ],
  ["no-return", 1, inMain("return f(1);", "int f(int n) { if (!n) return 0; }")],
  ["large-locals", undefined, inMain("int a[20000000]; a[0] = 1;")],
  ["semicolon", 3, inMain("int a = 1\nreturn a;")],
  ["undeclared", 3, inMain("return total;")],
  ["never-defined", 3, inMain('print("x");')],
  ["wrong-arguments", 3, inMain("f(1, 2);", "void f(int n) {}")],
  ["no-namespace", 3, inMain("cout << 1;", "#include <iostream>")],
  ["no-header", 1, inMain("", "#include <studio.h>")],
])("the error %s is named on line %s", async (kind, line, code) => {
  const marked = await markedAs("free", languageOf(code), code);
  expect([marked.verdict, marked.failure.known?.kind, marked.faultyLine]).toEqual(["error", kind, line]);
  expect(marked.row("zh").detail).toMatch(/\p{Script=Han}/u);
});

test("a test that never ends marks the call that went too deep", async () => {
  const marked = await markedAs(
    "factorial",
    "c",
    "int f(int n) {\nif (n == 1) return 1;\nreturn n * f(n - 1);\n}",
  );
  expect([marked.mistakes[0].kind, marked.faultyLine]).toEqual(["misses-base", 3]);
});

test("an endless loop is named, and one that has ended is not", async () => {
  const code = inMain("int i, n = 1;\nfor (i = 0; i < 3000000; i++);\nwhile (n > 0)\n  i = 0;");
  await jobRunner("c")({ code, syntaxOnly: true });
  hurry();
  expect((await markedAs("free", "c", code)).mistakes).toEqual([{ kind: "long-loop", line: 5 }]);
});

test.each([
  ["factorial", "c", "long f(int n) { return n < 2 ? 1 : n * f(n - 1); }", "unreadable platform", /32 bits/],
  [
    "fib",
    "cpp",
    "int fib(int n) { try { throw n; } catch (int) {} return n < 2 ? n : fib(n - 1) + fib(n - 2); }",
    "unreadable platform",
    /exception/,
  ],
  [
    "gcd",
    "c",
    "int gcd(int a, int b) { if (!b) return a; gcd(b, a % b); }",
    "failed missing-return",
    /no value/,
  ],
  [
    "fib",
    "c",
    "int fib(int n) { int sum; if (n < 2) return n; sum += fib(n - 1) + fib(n - 2); return sum; }",
    "failed unset",
    /sum is read/,
  ],
  [
    "total",
    "c",
    "int sum(int a[], int n) { return n < 0 ? 0 : a[n] + sum(a, n - 1); }",
    "passed right",
    /^$/,
  ],
  [
    "total",
    "c",
    "int total(int a[], int n) { return n ? a[0] + total(a + 1, n - 1) : 0 * a[0]; }",
    "failed runtime",
    /outside its array/,
  ],
  [
    "total",
    "c",
    "int n, i; int total(int a[]) { return i == n ? 0 : a[i++] + total(a); }",
    "unreadable no-function",
    /total\(items\)/,
  ],
  [
    "reverse",
    "c",
    "#include <stdio.h>\nvoid back(char *s) { if (*s) { back(s + 1); putchar(*s); } }",
    "passed right",
    /^$/,
  ],
  [
    "sort",
    "c",
    "void sort(int a[], int n) { if (n > 1) sort(a, n - 1); }",
    "failed wrong-answer",
    /gives \[2, 1\]/,
  ],
  [
    "stairs",
    "c",
    "int f(int n) { return n < 3 ? n : f(n - 1) + f(n - 2); }",
    "failed repeated-work",
    /repeated/,
  ],
  [
    "moves",
    "c",
    "int moves(int n) { return (1 << n) - 1; }",
    "failed no-recursion",
    /no function called itself/,
  ],
  [
    "tree-height",
    "cpp",
    "struct T { int val; T *l, *r; };\nclass Solution { public: int maxDepth(T *t) { if (!t) return 0; int a = maxDepth(t->l), b = maxDepth(t->r); return 1 + (a > b ? a : b); } };",
    "passed right",
    /^$/,
  ],
])("%s in %s: %s", async (id, language, code, found, says) => {
  const { verdict, category, detail } = await rowFor(taskNamed(id), code, jobRunner(language));
  expect([`${verdict} ${category}`, detail]).toEqual([found, expect.stringMatching(says)]);
});

const STDIO = "#include <stdio.h>\n";
const MEMO =
  "int f[46];\nint ways(int n) { if (f[n] != -1) return f[n]; return f[n] = n <= 2 ? n : ways(n - 1) + ways(n - 2); }\n";
const TOWER =
  'void go(int n, char a, char b, char c) { if (n == 0) return; go(n - 1, a, c, b);\nprintf("%c->%c\\n", a, c); go(n - 1, b, a, c); }\n';
const ON_STACKS =
  "class Solution { public:\nvoid hanota(vector<int> &A, vector<int> &B, vector<int> &C) { go(A.size(), A, B, C); }\nvoid go(int n, vector<int> &A, vector<int> &B, vector<int> &C) {\nif (!n) return;\ngo(n - 1, A, C, B);\nC.push_back(A.back()); A.pop_back();\ngo(n - 1, B, A, C); } };";

test.each([
  [
    "stairs",
    "passed",
    `${STDIO}${MEMO}int main() { int n; scanf("%d", &n); if (n > 40) return 0; for (int i = 0; i <= n; i++) f[i] = -1; ways(n); }`,
  ],
  [
    "stairs",
    "failed",
    `#include <string.h>\n${MEMO.replace("? n :", "? 1 :")}int main() { memset(f, -1, sizeof f); ways(9); }`,
  ],
  [
    "stairs",
    "unreadable",
    `${STDIO}int n;\nint dfs(int i) { return i >= n ? i == n : dfs(i + 1) + dfs(i + 2); }\nint main() { scanf("%d", &n); dfs(0); }`,
  ],
  [
    "total",
    "passed",
    `${STDIO}int sum(int a[], int n) { return n ? a[n] + sum(a, n - 1) : 0; }\nint main() { int a[9]; for (int i = 1; i <= 3; i++) a[i] = i; sum(a, 3); }`,
  ],
  [
    "gcd",
    "unreadable",
    `${STDIO}void gcd(int a, int b) { if (b) gcd(b, a % b); else printf("GCD is %d", a); }`,
  ],
  [
    "reverse",
    "passed",
    `${STDIO}int reverse(char *s) { if (*s) { reverse(s + 1); putchar(*s); } return 0; }`,
  ],
  [
    "tree-height",
    "passed",
    `${STDIO}struct N { int key; struct N *parent, *left, *right; };\nint height(struct N *n) { if (!n) return 0; int a = height(n->left), b = height(n->right); return 1 + (a > b ? a : b); }`,
  ],
  ["hanoi", "optimal", `${STDIO}int main() { go(3, 'A', 'B', 'C'); }\n${TOWER}`],
  ["hanoi", "optimal", `${STDIO}${TOWER}int main() { int n; scanf("n=%d", &n); go(n, 'A', 'B', 'C'); }`],
  [
    "hanoi",
    "optimal",
    `${STDIO}${TOWER}int main(int argc, char **argv) { go(atoi(argv[1]), 'A', 'B', 'C'); }`,
  ],
  ["hanoi", "optimal", ON_STACKS],
  ["hanoi", "illegal", ON_STACKS.replace("A, C, B", "A, B, C")],
])("what main does, or leaves undone, brings no false verdict: %s is %s (%#)", async (id, verdict, code) => {
  expect((await markedAs(id, code.startsWith("class") ? "cpp" : "c", code)).verdict).toBe(verdict);
});

test.each([
  ["10000000000", inMain('long long n = 100000; printf("%ld", n * n);')],
  ["21", inMain("down(2);", `${STDIO}int down(int n) { if (n) { printf("%d", n); return down(n - 1); } }`)],
  ["7", inMain('a[999][1999] = 7; printf("%d", a[999][1999]);', `${STDIO}int a[2000][2000];`)],
  [
    "6 15",
    inMain(
      'int a[] = {1, 2, 3}, b[] = {4, 5, 6};\nprintf("%d %d", sum(a - 1, 3), sum(&b[-1], 3));',
      `${STDIO}int sum(int *p, int n) { return n ? p[n] + sum(p, n - 1) : 0; }`,
    ),
  ],
  [
    "ab 7",
    inMain(
      'struct S { char name[4]; int n; } s = {"ab", 7}, t;\nchar *from = (char *)&s, *to = (char *)&t;\nfor (int i = 0; i < sizeof s; i++) to[i] = from[i];\nprintf("%s %d", t.name, t.n);',
    ),
  ],
  ["123", inMain("out << 1 << 2 << 3;", '#include <fstream>\nstd::ofstream out("a.out");')],
])("a program prints %s, as under gcc", async (stdout, code) => {
  const run = await jobRunner(languageOf(code))({ code, judged: { room: 0 } });
  expect([run.failure, run.stdout]).toEqual([undefined, stdout]);
});

test.each([
  ["long long f(int n) { return n < 2 ? 1 : (long)(n * f(n - 1)); }", "unreadable", ["narrow-long"]],
  [
    "typedef long L;\nlong long f(int n) { return n < 2 ? 1 : (L)(n * f(n - 1)); }",
    "unreadable",
    ["narrow-long"],
  ],
  [`${STDIO}size_t f(size_t n) { return n < 2 ? 1 : n * f(n - 1); }`, "unreadable", ["narrow-long"]],
  ["long long f(int n) { return n < 2 ? 1 : (int)(n * f(n - 1)); }", "failed", []],
  ["long long f(int n) { return n < 2 ? 1 : -((long)n * -1) * f(n - 1); }", "passed", []],
])("bits that only this platform's long loses do not count against %j", async (code, verdict, kinds) => {
  const marked = await markedAs("factorial", "c", code);
  expect([marked.verdict, marked.mistakes.map(({ kind }) => kind)]).toEqual([verdict, kinds]);
});

test("a teacher's solution that overflows is refused", async () => {
  const { error } = await madeFrom({
    solution: `${STDIO}int f(int n) { return n < 2 ? 1 : n * f(n - 1); }`,
    inputs: "5\n13",
  });
  expect(error.says.en).toMatch(/fails on f\(13\).*does not fit the type int/);
});

test("a teacher's function is one task in C and in Python", async () => {
  const solution =
    "#include <stdio.h>\nint most(int a[], int n) { if (n == 1) return *a; int m = most(a + 1, n - 1); return m > *a ? m : *a; }";
  const { value } = await madeFrom({ solution, inputs: "most({4})\nmost({1, 1, 9, 2})\nmost({7, 3, 5})" });
  expect([value.params, value.tests[1]]).toEqual([["a"], { args: [[1, 1, 9, 2]], returns: 9 }]);
  const task = customTask(value);
  const inPython = "def most(a): return a[0] if len(a) == 1 else max(a[0], most(a[1:]))";
  expect((await rowFor(task, inPython)).verdict).toBe("passed");
  expect(task.starter(c, "en")).toContain("int most(int a[], int n) {");
  expect(task.starter(cpp, "en")).toContain("int most(vector<int> a) {");
  expect(task.ranges(c, "en")).toBe(
    "In the tests, a has up to 4 items, from 1 to 9; the answer is from 4 to 9.",
  );
});

test("a judge's program may recurse deeper than the trace, and use the judge's files", async () => {
  const given = {
    answer: "program",
    tests: [
      { input: "3\n", output: "6\n" },
      { input: "3000\n", output: "4501500\n" },
    ],
  };
  const { value } = await madeFrom({ given, needsRecursion: false });
  const code = inMain(
    'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);\nint n; scanf("%d", &n); printf("%d", sum(n)); fclose(stdout);',
    "#include <stdio.h>\nint sum(int n) { return n ? n + sum(n - 1) : 0; }",
  );
  expect(await rowFor(customTask(value), code)).toMatchObject({ verdict: "passed", recursed: true });
  const deeper = customTask({ ...value, tests: [{ input: "900000\n", output: "1" }] });
  expect(await rowFor(deeper, code)).toMatchObject({ verdict: "unreadable", category: "platform" });
});

test("a task is offered in the languages that can hold it", async () => {
  const { value } = await madeFrom({
    solution: "def f(g): return len(g)",
    inputs: "{1: 2}",
    needsRecursion: false,
  });
  const idsOf = (task) =>
    languagesOf(task)
      .map(({ id }) => id)
      .join();
  expect([taskNamed("maze"), taskNamed("koch"), customTask(value)].map(idsOf)).toEqual([
    "python,javascript,c,cpp",
    "python,javascript",
    "python,javascript",
  ]);
});

test("the app names the compiler that the package asks for", () => {
  for (const versions of [manifest.peerDependencies, manifest.devDependencies])
    expect(COMPILER_PACKAGE).toBe(`@yowasp/clang@${versions["@yowasp/clang"]}`);
});
