// A short tour of the built app in the engines that the other browser tests leave out.
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chosenEngines } from "../../scripts/other-engines.ts";
import { serveApp } from "../../scripts/served-app.ts";

import type { Driver } from "./driver.ts";
import { openFirefox } from "./firefox.ts";
import { spinningThreads } from "./threads.ts";
import { Visitor } from "./visitor.ts";
import { openWebKit } from "./webkit.ts";

const OPENERS = { firefox: openFirefox, webkit: openWebKit };

// Neither calls out of its engine, and both would catch an exception that was meant to end them.
const ENDLESS = {
  python:
    "import itertools\nfor _ in itertools.count():\n try:\n  for _ in itertools.count(): pass\n except: pass",
  javascript: "again: for (;;) try { inner: for (;;); } catch {}",
};

const DEEP: Record<string, string> = {
  python: "f = lambda n: n and f(n - 1)\nf(999)",
  javascript: "const f = (n) => n && f(n - 1);\nf(999);",
};

const site = await serveApp();
afterAll(() => site.close());

describe.each(chosenEngines())("%s", (engine) => {
  let driver: Driver;
  let visitor: Visitor;
  beforeAll(async () => {
    driver = await OPENERS[engine]();
    visitor = new Visitor(driver);
    return () => driver.close();
  });
  const visit = (route: string, page = site.url): Promise<void> => visitor.open(`${page}#/${route}&lang=en`);

  async function solveHanoi(): Promise<void> {
    await visitor.press("Run");
    // The buttons move up as the verdict brings its panes.
    await visitor.finds("verdict", "incomplete");
    await visitor.press("Solution", "Run");
    await visitor.finds("verdict", "optimal");
  }

  test("a game is won by click and by drag, and outlasts a reload", async () => {
    await visit("play?disks=2");
    await visitor.click("AB");
    await visitor.finds("position", "BA");
    await visitor.drag("A", "C");
    await visitor.finds("position", "BC");
    await visit("play?disks=2");
    await visitor.finds("position", "BC");
    await visitor.drag("B", "C");
    await visitor.finds("position", "CC");
  });

  test("Watch steps, and plays to the end", async () => {
    await visit("watch?disks=2&step=0");
    await visitor.press("Next");
    await visitor.finds("position", "BA");
    await visitor.press("Play");
    await visitor.finds("position", "CC");
  });

  test("a bundle moves whole, an example runs from the shelf, and the lesson starts", async () => {
    await visit("learn?lesson=explore&disks=3");
    await visitor.press("Next");
    await visitor.finds("position", "BBA");
    await visit("code?");
    await visitor.sees("Tasks, in order");
    await visit("code?example=maze&mode=javascript");
    await visitor.finds("verdict", "ran");
    await visitor.press("To the end");
    await visitor.sees("Printed\ntrue");
    await visit("class?");
    await visitor.press("Start the lesson", "Skip this step", "Skip this step");
    await visitor.finds("position", "AAA");
  });

  test("a stop answers a wrong move and a right one", async () => {
    await visit("learn?level=one-disk");
    await visitor.click("AB");
    await visitor.sees("Its home is elsewhere");
    await visitor.click("BC");
    await visitor.finds("position", "C");
  });

  describe.each(Object.entries(ENDLESS))("%s", (language, endless) => {
    const spinning = (): Promise<string[]> => spinningThreads(driver.pid);
    const linux = process.platform === "linux";

    test("Hanoi's solution passes", async () => {
      await visit(`code?mode=${language}`);
      await solveHanoi();
    });

    test("a depth of 1,000 is traced", async () => {
      await visit(`code?task=free&mode=${language}`);
      await visitor.write(DEEP[language] as string);
      await visitor.press("Run");
      await visitor.sees("greatest depth 1,000");
    });

    test.runIf(linux)("an endless loop leaves no thread spinning after Stop, nor at the limit", async () => {
      await visit(`code?mode=${language}`);
      await visitor.write(endless);
      await visitor.press("Run");
      await visitor.sees("5 seconds");
      await expect.poll(spinning).toEqual([]);

      await visitor.press("Run");
      await visitor.sees("Running…");
      await expect.poll(spinning).not.toEqual([]);
      await visitor.press("Stop");
      await visitor.sees("Stopped.");
      await expect.poll(spinning).toEqual([]);
    });
  });

  test("C is compiled, and a depth of 1,000 is traced", async () => {
    await visit("code?task=free&mode=c");
    await visitor.write("int f(int n) { return n ? f(n - 1) : 0; }\nint main() { return f(999); }");
    await visitor.press("Run");
    await visitor.sees("greatest depth 1,000");
  });

  test("the one file plays and runs JavaScript from disk", async () => {
    const file = String(pathToFileURL("dist/app/hanoi.html"));
    await visit("play?disks=3", file);
    await visitor.click("AC");
    await visitor.finds("position", "CAA");
    await visit("code?mode=javascript", file);
    await solveHanoi();
  });
});
