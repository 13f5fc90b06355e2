import fc from "fast-check";
import { expect, test } from "vitest";
import { jobRunner, markedAs, taskNamed } from "../../../e2e/support/engines.ts";
import { isSameDrawing, lengthOf, uncovered } from "./cover.ts";

const python = (task, code) => markedAs(task, "python", `from turtle import *\nimport math\n${code}`);

const TREE = `def branches(length, depth):
    if depth:
        fd(length); lt(30); branches(length * .7, depth - 1); rt(60); branches(length * .7, depth - 1); lt(30); bk(length)
`;
const SIDE = `def side(n, size):
    if n == 0: return fd(size)
    for turn in (0, 60, -120, 60): lt(turn); side(n - 1, size // 3)
`;
const UNNAMED = TREE.replaceAll("branches", "grow");
const BY_LOOP = `def draw(length, depth):
    todo = [(0, 0, 90, length, depth)]
    for x, y, way, size, left in todo:
        if left:
            pu(); goto(x, y); pd(); seth(way); fd(size)
            todo += [(*pos(), way + turn, size * .7, left - 1) for turn in (30, -30)]
`;

test.each([
  [
    "the right branch first, and the way back with the pen up",
    "branches",
    TREE.replace("lt(30)", "rt(30)")
      .replace("rt(60)", "lt(60)")
      .replace("lt(30); bk(length)", "rt(30); pu(); bk(length); pd()"),
  ],
  [
    "leaves and colours that need the program's own colour mode",
    "branches",
    `colormode(255)\nonkey(bye, "q")\n${TREE.replace("fd(length)", "pencolor(0, 40 * depth, 0); fd(length); dot()")}`,
  ],
  [
    "clones, which never come back",
    "branches",
    `def tree(t, size, n):
    if n:
        t.fd(size)
        for turn in (30, -30):
            other = t.clone(); other.lt(turn); tree(other, size * .7, n - 1)`,
  ],
  [
    "coordinates, in a helper",
    "branches",
    `def go(x, y, way, size, n):
    if n:
        X, Y = x + size * math.cos(way), y + size * math.sin(way)
        pu(); goto(X, Y); pd(); goto(x, y)
        for turn in (1, -1): go(X, Y, way + turn * math.pi / 6, size * .7, n - 1)
def plant(length, depth): go(0, 0, math.pi / 2, length, depth)`,
  ],
  [
    "a turtle of its own, made in main",
    "branches",
    `def tree(length, depth, t):
    if depth > 0:
        t.fd(length); t.lt(30); tree(.7 * length, depth - 1, t); t.rt(60); tree(.7 * length, depth - 1, t); t.lt(30); t.bk(length)
def main():
    t = Turtle(); t.pu(); t.goto(0, -200); t.pd(); t.lt(90); tree(90, 3, t)
main()`,
  ],
  [
    "the depth first, inside a whole snowflake",
    "koch",
    `${SIDE}def flake(n, size):\n    for _ in range(3): side(n, size); rt(120)\nflake(2, 90)`,
  ],
  [
    "a function that first turns the turtle up from the right",
    "branches",
    `${UNNAMED}def branches(length, depth): lt(90); grow(length, depth)`,
  ],
  [
    "small steps",
    "koch",
    SIDE.replace("return fd(size)", "return [fd(size / 4) for _ in range(4)] and None"),
  ],
  [
    "a recursion that makes a plan, which a loop draws",
    "koch",
    `def plan(n): return "F" if n == 0 else "L".join([plan(n - 1), "RR".join([plan(n - 1)] * 2), plan(n - 1)])
def koch(length, depth):
    for c in plan(depth): fd(length / 3 ** depth) if c == "F" else lt(60 if c == "L" else -60)`,
  ],
])("passes with %s", async (_, task, code) => {
  expect(await python(task, code)).toMatchObject({ verdict: "passed", mistakes: [] });
});

test.each([
  ["a loop", BY_LOOP.replace("draw", "branches"), "no-recursion"],
  [
    "a loop beside calls that do nothing",
    `${BY_LOOP}def idle(n): n and idle(n - 1)\ndef branches(length, depth): idle(depth); draw(length, depth)`,
    "idle-recursion",
  ],
  [
    "a loop at the foot of a countdown",
    `${BY_LOOP}def branches(length, depth, n=0):\n    if n == depth: draw(length, depth)\n    else: branches(length, depth, n + 1)`,
    "drawn-by-loop",
  ],
  [
    "a turtle that comes back facing another way",
    TREE.replace("lt(30); bk(length)", "lt(30); bk(length); lt(10)"),
    "turtle-not-back",
  ],
  [
    "a wrong angle, which no way back would mend",
    TREE.replace("rt(60)", "rt(45)").replace("; bk(length)", ""),
    undefined,
  ],
  [
    "a wrong way back and wrong lengths, which the smallest tree does not show",
    TREE.replace("lt(30); bk", "bk").replaceAll(".7", ".5"),
    undefined,
  ],
  [
    "a tree that lies on its side",
    `${UNNAMED}def branches(length, depth): rt(90); grow(length, depth)`,
    undefined,
  ],
  ["a leaf at depth 0", TREE.replace("    if depth:", "    if not depth: fd(5)\n    else:"), undefined],
])("fails with %s", async (_, code, mistake) => {
  const { verdict, mistakes } = await python("branches", code);
  expect([verdict, mistakes[0]?.kind]).toEqual(["failed", mistake]);
});

test("a failure has the smallest depth that differs, with the missing and the extra lines", async () => {
  const { failing, picture } = await python(
    "branches",
    TREE.replace("rt(60)", "rt(90)").replace("lt(30); bk", "lt(60); bk"),
  );
  const ends = (line) => line.slice(2).map(Math.round);
  expect(failing).toEqual({ call: "branches(100, 2)", depth: 2 });
  expect(picture.guides.missing.map(ends)).toEqual([[35, 161]]);
  expect(picture.guides.extra.map(({ line }) => Math.round(lengthOf(line)))).toEqual([70, 70]);
});

test.each([
  ["int(length * .7)", true],
  ["length * 7 // 10", true],
  ["length * .6", false],
])("branches of %s are nearly right: %s", async (length, isSo) => {
  const { verdict, card } = await python("branches", TREE.replaceAll("length * .7", length));
  const says = (lang, words) => JSON.stringify(card(lang)).includes(words);
  expect([verdict, says("en", "nearly right"), says("zh", "很接近")]).toEqual(["failed", isSo, isSo]);
});

test.each([
  [
    "a wrong tree",
    `${UNNAMED.replace("rt(60)", "rt(50)").replace("lt(30); bk", "lt(20); bk")}def branches(a, b): grow(a, b)`,
    1,
    "failed",
  ],
  ["the depth first", `${UNNAMED}def branches(depth, length): grow(length, depth)`, 0, "passed"],
])("no length is tried as the depth, with %s", async (_, code, depthAt, verdict) => {
  const [run, depths] = [jobRunner("python"), []];
  const marked = await taskNamed("branches").mark({ code: `from turtle import *\n${code}` }, (job) => {
    depths.push(job.test?.args[depthAt] ?? 0);
    return run(job);
  });
  expect(Math.max(...depths)).toBeLessThanOrEqual(5);
  expect([marked.verdict, marked.costs]).toEqual([verdict, undefined]);
});

test("a third parameter that is no turtle is not held against the learner", async () => {
  const code = TREE.replace(/depth( - 1)?\)/g, "depth$1, angle)").replace(/lt\(30\)/g, "lt(angle)");
  expect((await python("branches", code)).verdict).toBe("unreadable");
});

test.each(["", "left(90)\n"])(
  "after a pass the learner's own tree stands upright, with %j before it",
  async (turn) => {
    const { picture } = await python("branches", `${TREE}${turn}branches(40, 2)`);
    expect(picture.effects.find(({ shape }) => shape).shape.points.map(Math.round)).toEqual([0, 0, 0, 40]);
  },
);

test("order, direction and pieces do not matter, but any one line does", () => {
  const { returns: lines } = taskNamed("branches").tests[4];
  const cuts = fc.array(fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.boolean()), {
    minLength: 15,
    maxLength: 15,
  });
  fc.assert(
    fc.property(fc.shuffledSubarray(lines, { minLength: 15 }), cuts, (shuffled, how) => {
      const pieces = shuffled.map(([x, y, toX, toY], at) => {
        const middle = [x + (toX - x) * how[at][0], y + (toY - y) * how[at][0]];
        return [[x, y, ...middle], how[at][1] ? [toX, toY, ...middle] : [...middle, toX, toY]];
      });
      expect(isSameDrawing(pieces.flat(), lines)).toBe(true);
      const [gap] = uncovered(shuffled[0], pieces.slice(1).flat());
      expect(lengthOf(shuffled[0]) - lengthOf(gap)).toBeLessThan(2.1);
    }),
    { numRuns: 30 },
  );
});
