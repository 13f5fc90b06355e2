// One pupil's program never changes another's verdict.
import { RIGHT, SWAPPED } from "../bench/homework.ts";
import { expect, FURTHER, isLongRun, press, seeded, test } from "./support/app.ts";

const RIGHT_JS = `function f(n, a, b, c) { if (n) { f(n - 1, a, c, b); console.log(a, "->", c); f(n - 1, b, a, c); } }
f(+prompt(), "A", "B", "C");`;

// Marking runs a program that asks for a size at nine sizes, and each run of one that leaves something behind
// takes a new worker. src/runner tests what a program leaves for its own next run.
const ONCE = RIGHT.replace(/int\(input\(.*?\)\)/, "3");

// Each either leaves something behind, or would notice it.
const PILE = {
  "plain.py": [RIGHT, "optimal"],
  "swapped.py": [SWAPPED, "illegal"],
  "task.py": [
    `import asyncio\nasync def later():\n    while True: pass\nasyncio.ensure_future(later())\n${ONCE}`,
    "optimal",
  ],
  "descriptors.py": [
    `import os\ntry:\n    while True: os.open("/dev/null", os.O_RDONLY)\nexcept OSError: pass\n${RIGHT}`,
    "optimal",
  ],
  "shadow.py": [`open("fractions.py", "w").write("1 / 0")\n${RIGHT}`, "optimal"],
  "imports.py": [
    `import fractions, math, os\nassert math.pi > 3.1 and os.getcwd() != "/" and os.fstat(0)\n${RIGHT}`,
    "optimal",
  ],
  "patches.py": [`import math\nmath.pi = 3\n${RIGHT}`, "optimal"],
  "moves.py": [`import os\nos.chdir("/")\n${ONCE}`, "optimal"],
  "closes.py": [`import os\ntry: os.close(0)\nexcept OSError: pass\n${ONCE}`, "optimal"],
  "realm.py": [
    `cells = getattr(move, "__clo" + "sure__")
send = next(cell.cell_contents for cell in cells if hasattr(cell.cell_contents, "send")).send
send.constructor.prototype.left = 1
${RIGHT}`,
    "optimal",
  ],
  "looks.py": [
    `cells = getattr(move, "__clo" + "sure__")
send = next(cell.cell_contents for cell in cells if hasattr(cell.cell_contents, "send")).send
assert not hasattr(send, "left")
${RIGHT}`,
    "optimal",
  ],
  "retries.py": ["while True:\n    try: int(input())\n    except: pass", "ran"],
  "large.js": [`const table = new ArrayBuffer(150e6);\n${RIGHT_JS}`, "optimal"],
  "hog.js": ["const hog = []; for (;;) hog.push(new Array(1e6).fill(1));", "error"],
  "patches.js": [`Math.PI2 = 1; Array.prototype.left = 1;\n${RIGHT_JS}`, "optimal"],
  "looks.js": [`if ([].left) throw 1;\n${RIGHT_JS}`, "optimal"],
};

/** The verdicts by file name, in a table of their own. Clear ends every worker. */
async function mark(page, names) {
  await page.goto("#/class?mode=marking");
  // The number keeps the files in this order, should the table sort them.
  const files = names.map((name, at) => ({
    name: `${100 + at}-${name}`,
    mimeType: "",
    buffer: Buffer.from(PILE[name][0]),
  }));
  await page.locator("input[name=work]").setInputFiles(files);
  const rows = page.locator("tr[data-verdict]");
  await expect(rows).toHaveCount(names.length, { timeout: 200_000 });
  const verdicts = {};
  for (const [at, name] of names.entries())
    verdicts[name] = await rows.filter({ hasText: files[at].name }).getAttribute("data-verdict");
  await press(page, "Clear", /^Yes/);
  await expect(rows).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
  return verdicts;
}

const verdictsOf = (names) => Object.fromEntries(names.map((name) => [name, PILE[name][1]]));

test.describe.configure({ timeout: 400_000 });

test(
  "each file gets its verdict in a shuffled pile, and in a long run also alone and in reverse",
  FURTHER,
  async ({ page }) => {
    const pick = seeded(Number(process.env.SEED ?? 1));
    const left = Object.keys(PILE);
    const names = Object.keys(PILE).flatMap(() => left.splice(pick(left.length), 1));
    // With the reverse, each file comes both before and after each other one.
    const more = isLongRun() ? [[...names].reverse(), ...names.map((name) => [name])] : [];
    for (const pile of [names, ...more])
      expect.soft(await mark(page, pile), `a pile of ${pile.length}`).toEqual(verdictsOf(pile));
  },
);
