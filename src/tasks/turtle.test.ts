import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { jobRunner, markedAs, workers } from "../../e2e/support/engines.ts";
import { drawn } from "../../e2e/support/turtle.ts";
import { explainError, wordFailure } from "../marking/mistakes/wording.ts";
import { recordingOf } from "../marking/recording.ts";
import { withDetail } from "../marking/with-detail.ts";
import { colourOf } from "../turtle/colours.ts";

const fixture = (name) => readFileSync(`fixtures/turtle/${name}`, "utf8");
const real = JSON.parse(fixture("real.json"));
const python = (code) => drawn("python", `from turtle import *\n${code}`);

test.each(JSON.parse(fixture("expected.json")))(
  "$file draws what CPython's turtle does",
  async ({ file, ...right }) => {
    expect(await drawn("python", fixture(file))).toMatchObject({ verdict: "ran", ...right });
  },
);

const WALKERS = {
  python: (mode, steps) => `import json, turtle
turtle.mode("${mode}")
t = turtle.Turtle()
for name, args in json.loads('${steps}'):
    print(json.dumps([getattr(t, name)(*args), *t.pos(), t.heading()]))`,
  javascript: (mode, steps) => `turtle.mode("${mode}");
const t = new Turtle();
for (const [name, args] of ${steps}) console.log(JSON.stringify([t[name](...args), ...t.pos(), t.heading()]));`,
};

const near = (value) =>
  Array.isArray(value) ? value.map(near) : typeof value === "number" ? expect.closeTo(value, 6) : value;

describe.each(Object.keys(WALKERS))("%s", (language) => {
  test.each(real.walks)(
    "random commands give CPython's answers, positions and headings in $mode mode",
    async ({ mode, steps }) => {
      const { output } = await drawn(
        language,
        WALKERS[language](mode, JSON.stringify(steps.map((step) => step.slice(0, 2)))),
      );
      const lines = output.trim().split("\n");
      expect(lines.map((line, at) => [...steps[at].slice(0, 2), ...JSON.parse(line)])).toEqual(near(steps));
    },
  );

  test.each([
    ['turtle.forward("far")', "number", 'forward needs a number, but it got "far".'],
    ["turtle.goto(1e308 * 10, 0)", "not-finite", "must be finite"],
    ["turtle.left(1e308 * 10 * 0)", "not-finite", "must be finite"],
    ["turtle.circle()", "arguments", "circle(radius, [extent], [steps])"],
    ['turtle.color("reed")', "colour", '"reed"'],
    ["turtle.pencolor(255, 0, 0)", "colour-range", "colormode(255)"],
    ["t = turtle.Turtle; t.forward(10)", "no-turtle", "needs brackets"],
    ["t = turtle.Turtle; t.clear()", "no-turtle", "clear was not called on a turtle"],
    ['turtle.pensize("wide")', "number", '"wide"'],
    ['turtle.shape("cat")', "value", '"cat"'],
    ['turtle.onkey(1, "a")', "window", "onkey needs a live window"],
    ["turtle.Screen().ontimer(1, 5)", "window", "ontimer"],
    ['turtle.bgpic("sky.gif")', "window", "bgpic"],
    ['turtle.register_shape("cat.gif")', "window", "register_shape"],
  ])("%s is explained on its line, and the drawing so far stays", async (line, problem, words) => {
    const start = language === "python" ? "import turtle" : "";
    const { failure, faultyLine, strokes } = await drawn(
      language,
      `${start}\nturtle.fd(9)\n${line}\nturtle.fd(9)`,
    );
    expect([failure.problem, faultyLine, strokes]).toEqual([problem, 3, 1]);
    expect(wordFailure(failure, "en")).toContain(words);
  });

  test("a turtle is no data, and its effects keep their place among the lines", async () => {
    const code = {
      python: "import turtle\nt = turtle.Turtle()\nhere = t.pos()\nt.fd(5)\nt.fd(6)",
      javascript: "\nconst t = new Turtle();\nconst screen = turtle.Screen();\nt.fd(5);\nt.fd(6);",
    }[language];
    const { trace } = await withDetail(await markedAs("free", language, code), jobRunner(language));
    expect(trace.detail.hasData).toBe(false);
    expect(trace.detail.moments.filter(({ line }) => line > 1).map(({ line, step }) => [line, step])).toEqual(
      [
        [2, 0],
        [3, 1],
        [4, 1],
        [5, 2],
      ],
    );
  });

  test("textinput and numinput read from Input, and an answer that will not do is asked for again", async () => {
    const ask =
      'print(turtle.textinput("a", "Name?"), turtle.numinput("a", "Depth?", 3, 1, 9), turtle.numinput("a", "Size?", 7))';
    const code = language === "python" ? `import turtle\n${ask}` : ask;
    const { output } = await jobRunner(language)({
      code,
      effects: ["turtle"],
      answers: ["Li", "x", "12", "4", ""],
    });
    expect(output).toMatch(/Name\? Li\n.*\nLi 4(\.0)? 7(\.0)?\n$/s);
  });
});

test("Tk's colours", () => {
  const hexes = Object.keys(real.colours).map((name) => [name, colourOf([name], 1).hex]);
  expect(Object.fromEntries(hexes)).toEqual(real.colours);
});

test("a drawing is cut at 200,000 strokes", async () => {
  const { failure, strokes } = await python("while True: circle(90, steps=1000)");
  expect([failure.limit, strokes]).toEqual(["strokes", 200_000]);
  expect((await python("circle(9, steps=10**9)")).failure.limit).toBe("strokes");
});

test("a loop that reaches that limit is not called endless", async () => {
  const { failure, mistakes } = await python("for _ in range(250_000): fd(1)");
  expect([failure.limit, mistakes]).toEqual(["strokes", []]);
});

test.each([
  ["strokes", true],
  ["seconds", true],
  ["depth", false],
])(
  "a drawing that outlasts its calls and meets the limit on %s opens at its end: %s",
  async (limit, isSo) => {
    const { traced } = await python("def f(): fd(1)\nf(); f(); f()");
    const trace = recordingOf(
      { ...traced.run, cut: { at: 3, by: "calls" }, failure: { kind: "limit", limit } },
      {},
    );
    expect(trace.opensAt === trace.last).toBe(isSo);
  },
);

test("a missing import of the turtle is explained", async () => {
  const { failure } = await drawn("python", "turtle.fd(9)");
  for (const lang of ["en", "zh"]) expect(explainError(failure, lang)).toContain("import turtle");
});

test.each([
  [
    "t = Turtle(); t.fd(9); t.width(4); fd(5); clearscreen()\nprint(turtles(), t.pos(), t.width(), t.isvisible(), pos())",
    "[] (9.00,0.00) 4 True (0.00,0.00)",
  ],
  ['pensize("5"); print(int(pensize()))', "5"],
  [
    "goto(n * 2 for n in (1, 2)); print(pos()); goto(map(int, '56')); print(pos())",
    "(2.00,4.00)\n(5.00,6.00)",
  ],
  ["print(isinstance(Turtle(), RawTurtle), isinstance(RawTurtle(Screen()), Turtle))", "True False"],
  ["begin_fill(); other = clone(); end_fill(); print(other.filling(), filling())", "True False"],
])("%j prints what it does in CPython", async (code, printed) => {
  expect((await python(code)).output).toBe(`${printed}\n`);
});

test.each([
  ["clearstamps(2)", [2, 3, 4]],
  ["clearstamps(-2)", [0, 1, 2]],
  ["clearstamps(0); clearstamp(99); clearstamp(None)", [0, 1, 2, 3, 4]],
  ["clearstamp(ids[1]); clearstamp(ids[1]); clearstamps(2)", [3, 4]],
  ["undo(); undo(); clearstamps(-1)", [0, 1, 2]],
  ["clearstamp(ids[2]); clear()", []],
])("of five stamps, %s leaves %j, and rubs none out twice", async (code, left) => {
  const { shapes, picture } = await python(`pu()\nids = [(stamp(), fd(1))[0] for _ in range(5)]\n${code}`);
  expect(shapes.map(({ points }) => points[0])).toEqual(left);
  expect(picture.effects.flatMap(({ erases = [] }) => erases)).toHaveLength(5 - left.length);
});

test("a fill lies under its outline, and over what was there", async () => {
  const { shapes } = await python(
    'dot(30)\ncolor("red", "")\nfillcolor("blue")\nwith fill(): circle(9)\nwrite(1.0, font=("宋体", 12, "bold"))',
  );
  expect(shapes).toMatchObject([
    { kind: "dot", width: 30, pen: "#000000" },
    { kind: "polygon", fill: "#0000ff" },
    { kind: "line", pen: "#ff0000" },
    { kind: "text", lines: ["1.0"], font: { family: "宋体", pixels: 16, isBold: true } },
  ]);
});

test.each([
  ["a, b = Turtle(), Turtle()\na.fd(10)\nb.bk(20)\na.clear()\na.fd(5)", 2, [-20, 0, 15, 0]],
  [
    "a = Turtle()\na.lt(90)\nb = a.clone()\na.rt(90)\nb.fd(7)\nb.goto(a.pos() + Vec2D(3, 0))",
    2,
    [0, 0, 3, 7],
  ],
  ["fd(10)\nlt(90)\nreset()\nfd(4)", 1, [0, 0, 4, 0]],
  ["t = Turtle()\nt.fd(10)\nScreen().clear()\nbk(4)", 1, [-4, 0, 0, 0]],
  ["fd(10)\nfd(20)\nundo()\nteleport(y=5)\nfd(1)", 2, [0, 0, 11, 5]],
  [
    "class Own(Turtle):\n def __init__(self, n):\n  super().__init__(visible=False)\n  self.n = n\n def go(self): self.fd(self.n)\nOwn(6).clone().go()",
    1,
    [0, 0, 6, 0],
  ],
  [
    "speed(0); tracer(0); delay(0); listen(); title('a'); update(); done(); mainloop(); exitonclick(); fd(distance=2)",
    1,
    [0, 0, 2, 0],
  ],
  ["setworldcoordinates(0, 0, 1, 1)\ngoto(1, 1)", 1, [0, 0, 1, 1]],
])("%j", async (code, strokes, bounds) => {
  expect(await python(code)).toMatchObject({ verdict: "ran", strokes, bounds });
});

test("a stamp has the turtle's shape where it stands, until it is cleared", async () => {
  const { shapes } = await python(
    'shape("square")\nshapesize(1, 2)\npu()\nfirst = stamp()\ngoto(100, 0)\nlt(90)\nstamp()\nclearstamp(first)',
  );
  expect(shapes.map(({ points }) => points.map(Math.round))).toEqual([[110, -20, 110, 20, 90, 20, 90, -20]]);
});

test("a turtle leaves nothing in its worker, and other tasks have none", async () => {
  const [run, before] = [jobRunner("python"), workers.used];
  for (let times = 0; times < 2; times++)
    await run({ code: "import turtle\nturtle.Turtle().fd(1)", effects: ["turtle"] });
  expect((await run({ code: "import turtle" })).failure).toMatchObject({
    kind: "not-offered",
    name: "turtle",
  });
  expect(workers.used - before).toBe(1);
});
