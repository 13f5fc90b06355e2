import type { Browser } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import { type Figure, percentile } from "./figure.ts";
import { HOMEWORK, PERMUTATION_ANSWERS, PERMUTATION_TESTS } from "./homework.ts";
import { heapOf } from "./page.ts";

/** From the choice of the files to the last verdict, in a browser that has not seen the engine. */
export async function mark(
  browser: Browser,
  url: string,
  count: number,
  answers = HOMEWORK,
  tests: typeof HOMEWORK = [],
): Promise<{ seconds: number; heap: number }> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}#/class?mode=marking`);
  const chosen = Array.from(
    { length: count },
    (_, index) => answers[index % answers.length] as [string, string],
  );
  const files = chosen.map(([code], index) => ({
    name: `${index}.${code.includes("#include") ? "cpp" : "py"}`,
    mimeType: "text/plain",
    buffer: Buffer.from(`${code}${"\n".repeat(index)}`),
  }));
  await page.locator("input[name=work]").waitFor({ state: "attached" });
  if (tests.length > 0) {
    const given = tests.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
    await page.locator("input[name=task]").setInputFiles(given);
    await page.locator(".task-terms").waitFor();
  }
  const start = performance.now();
  await page.locator("input[name=work]").setInputFiles(files);
  await page.waitForFunction(`document.querySelectorAll("tr[data-verdict]").length === ${count}`, undefined, {
    polling: 50,
    timeout: 600_000,
  });
  const seconds = (performance.now() - start) / 1000;
  const verdicts = await page.evaluate(
    '[...document.querySelectorAll("tr[data-verdict]")].map((row) => row.dataset.verdict).join()',
  );
  if (verdicts !== chosen.map(([, verdict]) => verdict).join())
    throw new Error(`Wrong verdicts: ${verdicts}`);
  const heap = await heapOf(page);
  await page.close();
  return { seconds, heap };
}

export function measureMarking(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => {
    async function middleOfThree(
      count: number,
      answers?: typeof HOMEWORK,
      tests?: typeof HOMEWORK,
    ): Promise<number> {
      const times: number[] = [];
      while (times.length < 3) times.push((await mark(browser, url, count, answers, tests)).seconds);
      return percentile(times, 0.5);
    }
    const [one, forty] = [await middleOfThree(1), await middleOfThree(40)];
    const ownTask = await middleOfThree(40, PERMUTATION_ANSWERS, PERMUTATION_TESTS);
    const many = await mark(browser, url, 400);
    return [
      { name: "Marking one Python program, cold", value: one, unit: "s" },
      { name: "Marking 40", value: forty, unit: "s" },
      { name: "  over one", value: forty / one, unit: "", atMost: 10 },
      { name: "Marking 40 answers to a task of 10 tests", value: ownTask, unit: "s", atMost: 20 },
      { name: "Marking 400", value: many.seconds, unit: "s" },
      { name: "  the page's heap afterwards", value: many.heap, unit: "MB" },
    ];
  });
}
