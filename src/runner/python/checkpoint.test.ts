import { expect, test } from "vitest";
import { runner } from "../../../e2e/support/engines.ts";

const printed = async (code) => {
  const { output, failure } = await runner("python", code)();
  return failure?.message ?? output;
};

const WITNESS = `import builtins, json, math, os, sys, random, decimal
print(math.pi, hasattr(builtins, "left"), json.dumps([1]), os.environ.get("LEFT"), os.path.exists("left.txt"))
print(os.getcwd() == "/", "left" in sys.path, sys.get_int_max_str_digits(), decimal.getcontext().prec, random.choice([7]))`;

test.each([
  "import math, builtins\nmath.pi = 3\nbuiltins.left = 1\nbuiltins.len = None",
  "import os, sys\nos.environ['LEFT'] = '1'\nsys.path.append('left')\nsys.set_int_max_str_digits(0)",
  "import decimal, random\ndecimal.getcontext().prec = 3\nrandom.choice = None",
  "import json\njson.loads = json.JSONEncoder.encode = None",
  "open('left.txt', 'w').write('x')\nopen('decimal.py', 'w').write('1 / 0')",
  "import os\nos.chdir('/')",
  "big = [0] * 4_000_000\nimport builtins\nbuiltins.left = big",
])("the next program finds nothing of %j", async (code) => {
  await printed(code);
  expect(await printed(WITNESS)).toBe("3.141592653589793 False [1] None False\nFalse False 4300 28 7\n");
});

test("one interpreter serves a long line of programs that import, fail and collect garbage", async () => {
  for (let turn = 0; turn < 30; turn++) {
    expect(
      await printed(`import time, heapq, fractions\nprint(fractions.Fraction(${turn}, 1), time.time() > 0)`),
    ).toBe(`${turn} True\n`);
    expect(await printed("x = [[] for _ in range(9999)]\nprint(eval(input()))")).toBe("");
    expect(await printed("def f(n): return 1 / n + f(n - 1)\nf(3)")).toMatch(/^ZeroDivisionError/);
  }
});

test("each program draws its own random numbers", async () => {
  const code = "import random\nprint(random.random())";
  expect(await printed(code)).not.toBe(await printed(code));
});
