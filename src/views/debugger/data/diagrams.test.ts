import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { detailed, scenesOf } from "../../../../e2e/support/detail.ts";
import { lastWriter } from "../../../trace/heap.ts";
import { callsIn } from "../../../trace/trace.ts";
import { diagramsOf } from "./diagrams.ts";

const drawn = (scene) => diagramsOf(scene, { width: 600, height: 400 }).diagrams;
const scenesIn = async (code, language = "python") => scenesOf((await detailed(language, code)).trace);
const shared = (file) =>
  scenesIn(
    readFileSync(`fixtures/debugging/${file}`, "utf8"),
    file.endsWith(".py") ? "python" : "javascript",
  );
const strong = ({ labels }) => labels.filter(({ isStrong }) => isStrong).map(({ text }) => text);

test("a shape is found by what a value holds", async () => {
  const scenes = await scenesIn(`class Box:
    def __init__(self, a, b): self.a, self.b = a, b
class Link:
    def __init__(self, rest): self.rest, self.back = rest, None
tree, grid, chain, words = [1], {"a": 1}, {2}, ["ab", "cd"]
row, box = [[1], [2]], Box(1, 2)
x = Link(Link(None))
x.rest.back = x
y = {"kids": [{"kids": []}]}
y["kids"][0]["kids"].append(y)`);
  expect(Object.fromEntries(drawn(scenes.pop()).map(({ names, shape }) => [names, shape]))).toEqual({
    ...{ tree: "list", grid: "dict", chain: "set", words: "grid", row: "grid", box: "object" },
    ...{ x: "chain", y: "tree" },
  });
});

test("a maze has its waiting calls numbered on their cells, and its dead ends shaded", async () => {
  const [{ boxes }] = drawn((await shared("maze.py")).find(({ line }) => line === 7));
  const where = (test) => boxes.flatMap((box, at) => (test(box) ? [`${at >> 2}${at % 4}`] : []));
  const way = boxes.filter(({ badge }) => badge).sort((one, other) => one.badge - other.badge);
  expect(way.flatMap((box) => where((one) => one === box))).toEqual([
    "00",
    "01",
    "02",
    "12",
    "22",
    "32",
    "33",
  ]);
  expect(where(({ tone }) => tone === "left")).toEqual(["10", "20"]);
});

test("merge sort has its bounds on the array, and its calls are told apart by them", async () => {
  const scenes = await shared("merge-by-index.js");
  const [array] = drawn(
    scenes.find(({ line, running }) => line === 5 && String(running.args.slice(1)) === "4,8"),
  );
  expect(strong(array).sort()).toEqual(["hi", "lo", "mid"]);
  expect(array.boxes.map(({ tone }) => tone[0]).join("")).toBe("oooowwww");
  expect([...callsIn(scenes[0].trace)[0].telling].sort()).toEqual([1, 2]);
});

test("only a variable that indexes is marked, whatever the names", async () => {
  const scenes = await scenesIn(
    "def find(a, p, q, i):\n    m = (p + q) // 2\n    return m if a[m] == i else find(a, m + 1, q, i)\nfind([0, 1, 2, 3], 0, 3, 2)",
  );
  const [list] = drawn(scenes.at(-2));
  expect([strong(list).sort(), list.boxes.map(({ tone }) => tone[0]).join("")]).toEqual([
    ["m", "p", "q"],
    "ooww",
  ]);
});

test("rows that are one list say so", async () => {
  const [result] = drawn((await shared("subsets-share-one-list.py")).pop());
  expect(strong(result)).toEqual(Array(4).fill("[] = path"));
  const [table] = drawn((await scenesIn("a = b = [[0] * 2] * 2")).pop());
  expect([table.names, strong(table)]).toEqual([["a", "b"], ["= [0]"]]);
});

test("a chain's nodes hold still while its arrows turn", async () => {
  const chains = (await shared("reverse-a-chain.py"))
    .filter(({ line }) => line === 11)
    .map((scene) => drawn(scene)[0]);
  expect(chains.map(({ boxes }) => boxes.map(({ text }) => text).join(""))).toEqual(["123", "123"]);
  expect(chains.map(({ arrows }) => arrows.map(({ from, to }) => Math.sign(to[0] - from[0])))).toEqual([
    [1, -1],
    [-1, -1],
  ]);
  expect(chains[0].boxes.map(({ badge }) => badge)).toEqual([1, 2, undefined]);
});

test("a tree that never gets its left branch is a tree all the same", async () => {
  const [{ shape, boxes }] = drawn((await shared("tree-loses-a-branch.js")).pop());
  expect([shape, boxes.map(({ text }) => text)]).toEqual(["tree", ["5", "8", "9"]]);
  expect(boxes[1].x).toBeGreaterThan(boxes[0].x);
});

test("a cell leads to the line that last wrote it, also after it has moved along", async () => {
  const scene = (
    await scenesIn("def f(a):\n    return 5\na = [0, 0]\na[1] = f(a)\na[0] = 2\na.insert(0, 9)\nb = 1")
  ).pop();
  const lines = drawn(scene)[0].boxes.map(
    ({ source: [id, cell] }) =>
      scene.detail.moments[lastWriter(scene.heap.objects.get(id), scene.moment, cell)].line,
  );
  expect(lines).toEqual([6, 5, 4]);
});

test("large data is drawn in part, and says how much there is", async () => {
  const diagrams = drawn(
    (await scenesIn("a = list(range(5000))\nb = [[0] * 300 for _ in range(300)]")).pop(),
  );
  expect(diagrams.map(({ part }) => part)).toEqual([
    { shown: 60, of: 5000 },
    { shown: 320, of: 90_000 },
  ]);
});
