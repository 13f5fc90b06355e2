// e2e/pile.spec.ts tests that programs leave nothing for each other. These are about the runs of one program.
import { expect, test } from "vitest";
import { runner, workers } from "../../../e2e/support/engines.ts";

/** What two runs print, and how many workers they take. */
async function twice(code) {
  const [run, before] = [runner("python", code), workers.used];
  const printed = [await run(), await run()].map(({ output, failure }) => failure?.message ?? output);
  return [...printed, workers.used - before];
}

test.each([
  "import asyncio\nasync def later(): print('late')\nasyncio.ensure_future(later())",
  "import sys\nsys.setprofile(lambda *what: None)",
  "import gc\ngc.callbacks.append(lambda *what: None)",
  "import time\nsleep = time.sleep\ntime.sleep = lambda seconds: sleep(seconds)\ntime.sleep(1)",
])("a run that leaves code behind is the last in its worker: %j", async (code) => {
  expect(await twice(`${code}\nprint("done")`)).toEqual(["done\n", "done\n", 2]);
});

test.each([
  "import decimal, dataclasses, enum\n@dataclasses.dataclass\nclass Peg: name: str\nclass Side(enum.Enum): A = 1",
  "from typing import List\nclass Node:\n    def __init__(self): self.me = self\nnodes: List[Node] = [Node()]\nList[Node]",
  "import logging, functools\nlogging.basicConfig()\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(5)",
  "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
  "def f(): return 1 / 0\ntry: f()\nexcept Exception as error: kept = error",
])("an ordinary program keeps its worker: %j", async (code) => {
  expect(await twice(`${code}\nprint("done")`)).toEqual(["done\n", "done\n", 1]);
});

test("a chain of objects that is too long to free is no fault of the program", async () => {
  const code = "chain = None\nfor _ in range(200_000): chain = [chain]\nprint('done')";
  expect((await twice(code)).slice(0, 2)).toEqual(["done\n", "done\n"]);
});

test("each program draws its own random numbers", async () => {
  const printed = async () => (await runner("python", "import random\nprint(random.random())")()).output;
  expect(await printed()).not.toBe(await printed());
});
