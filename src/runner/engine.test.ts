import { describe, expect, test } from "vitest";
import { runner } from "../../e2e/support/engines.ts";

const PROGRAMS = {
  python: {
    calls: 'def twice(word, n):\n    print(word * n)\n    return n\ndef main(): twice("ha", 2)\nmain()',
    asks: 'print(input("How many disks? "), input("Start peg: "), input("Goal peg: "))',
    throws: 'print("before")\n[][1]',
    recurses: "def f(): f()\nf()",
    spoils: "import builtins\nbuiltins.len = None",
    counts: 'print(len("abc"))',
    names: 'if False: x = a.b.f(y - 1)  # g(z)\n"h(z)"',
  },
  javascript: {
    calls:
      'function twice(word, n) {\n  console.log(word.repeat(n));\n  return n }\nconst main = () => twice("ha", 2)\nmain()',
    asks: 'console.log(prompt("How many disks? "), prompt("Start peg: "), prompt("Goal peg: "))',
    throws: 'console.log("before")\nnull.x',
    recurses: "function f() { f() }\nf()",
    spoils: "Object.keys = null",
    counts: 'console.log(Object.keys("abc").length)',
    names: 'if (false) x = a.b.f(y - 1); // g(z)\n"h(z)"',
  },
};

describe.each(Object.entries(PROGRAMS))("%s", (language, programs) => {
  const run = (name, answers) => runner(language, programs[name])(answers);

  test("calls, prints and returns are recorded in order, with their lines", async () => {
    expect(await run("calls")).toMatchObject({
      events: [
        { kind: "call", definition: { name: "main", params: [], line: 4 }, values: [], line: 5 },
        {
          kind: "call",
          definition: { name: "twice", params: ["word", "n"], line: 1 },
          values: ["'ha'", "2"],
          args: ["ha", "2"],
          line: 4,
        },
        { kind: "print", text: "haha\n", printed: 5, line: 2 },
        { kind: "return", line: 3, value: "2" },
        { kind: "return", line: 4, value: language === "python" ? "None" : "2" },
      ],
      output: "haha\n",
      answers: [],
      ranOutOfInput: false,
      recursed: false,
      failure: undefined,
      untraced: [],
      syntax: {
        definitions: [
          { name: "twice", params: ["word", "n"], line: 1, selfCalls: [], tests: [], returns: [3] },
          { name: "main", params: [], line: 4, selfCalls: [], tests: [] },
        ],
      },
    });
  });

  test("each name has its role, and comments and strings have none", async () => {
    const { names } = (await run("names")).syntax;
    expect(names.map(({ name, role, line }) => `${name} ${role} ${line}`).sort()).toEqual([
      "a member 1",
      "b member 1",
      "f call 1",
      "x set 1",
      "y read 1",
    ]);
    expect(names.filter(({ args }) => args?.[0].lessOne)).toMatchObject([{ name: "f" }]);
  });

  test("questions are answered, and shown as a terminal would show them", async () => {
    expect(await run("asks", ["5", "A", "C", "unread"])).toMatchObject({
      answers: ["5", "A", "C"],
      output: "How many disks? 5\nStart peg: A\nGoal peg: C\n5 A C\n",
    });
  });

  test("a question with no answer left ends the run, and is no failure", async () => {
    expect(await run("asks", ["5"])).toMatchObject({
      ranOutOfInput: true,
      failure: undefined,
      output: "How many disks? 5\nStart peg: ",
    });
  });

  test("an error has its line, and keeps what was printed", async () => {
    expect(await run("throws")).toMatchObject({ output: "before\n", failure: { kind: "runtime", line: 2 } });
  });

  test("endless recursion ends at the limit", async () => {
    expect(await run("recurses")).toMatchObject({
      cut: { at: 1024, by: "depth" },
      failure: { kind: "limit", limit: "depth" },
    });
  });

  test("a program leaves nothing behind for the next", async () => {
    expect((await run("spoils")).failure).toBeUndefined();
    expect((await run("counts")).output).toBe("3\n");
  });
});

test("each run of a JavaScript program has all of the memory", async () => {
  const run = runner("javascript", "const table = new ArrayBuffer(150e6); console.log(table.byteLength)");
  expect([(await run()).output, (await run()).output]).toEqual(["150000000\n", "150000000\n"]);
});
