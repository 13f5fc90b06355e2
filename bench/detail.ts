import type { Browser, Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import type { ScriptId } from "../src/runner/languages.ts";
import type { Figure } from "./figure.ts";
import { DESKTOP, heapOf, openPage, SLOWEST_TAP_MS, slowDown, tapFigures, timeTaps } from "./page.ts";
import { timeRun } from "./traces.ts";

const TAPS = 20;
const QUEENS_CALLS = 2057;

const QUEENS: Record<ScriptId, string> = {
  python: `N, found = 8, 0
board = [[0] * N for _ in range(N)]
rows = []
def is_safe(row, col):
    for r, c in enumerate(rows):
        if c == col or abs(c - col) == row - r:
            return False
    return True
def place(row):
    global found
    if row == N:
        found += 1
        return
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = 1
            rows.append(col)
            place(row + 1)
            rows.pop()
            board[row][col] = 0
place(0)
print(found)`,
  javascript: `const N = 8, rows = [];
const board = Array.from({ length: N }, () => Array(N).fill(0));
let found = 0;
function isSafe(row, col) {
  for (let r = 0; r < row; r++)
    if (rows[r] === col || Math.abs(rows[r] - col) === row - r) return false;
  return true;
}
function place(row) {
  if (row === N) return found++;
  for (let col = 0; col < N; col++)
    if (isSafe(row, col)) {
      board[row][col] = 1;
      rows.push(col);
      place(row + 1);
      rows.pop();
      board[row][col] = 0;
    }
}
place(0);
console.log(found);`,
};

/** The same 30,000 writes, into a list of any length. */
const writes = (length: number): string => `const a = Array(${length}).fill(0);
function fill(n) {
  for (let i = 0; i < 15000; i++) a[i % a.length] = i + n;
  if (n) fill(n - 1);
}
fill(1);`;

export async function openWarm(browser: Browser, url: string, language: ScriptId): Promise<Page> {
  const page = await openPage(browser, `${url}#/code?task=free&mode=${language}`, DESKTOP);
  await timeRun(page, "1", 0);
  // The next worker starts meanwhile, as it does while a learner types.
  await page.waitForTimeout(2000);
  return page;
}

async function queens(browser: Browser, url: string, language: ScriptId): Promise<Figure[]> {
  const page = await openWarm(browser, url, language);
  const wait = await timeRun(page, QUEENS[language], QUEENS_CALLS);
  const heap = await heapOf(page);
  await page.close();
  return [
    { name: `Eight queens in ${language}`, value: wait, unit: "s", atMost: 3 },
    { name: "  the page's heap", value: heap, unit: "MB", atMost: 150 },
  ];
}

async function growth(browser: Browser, url: string): Promise<Figure> {
  const heaps: number[] = [];
  for (const length of [10, 1000]) {
    const page = await openWarm(browser, url, "javascript");
    await timeRun(page, writes(length), 2);
    heaps.push(await heapOf(page));
    await page.close();
  }
  const [short = 0, long = 0] = heaps;
  return {
    name: "Heap with a list 100 times as long, over the other",
    value: long / short,
    unit: "",
    atMost: 1.5,
  };
}

async function taps(browser: Browser, url: string, seeks: boolean): Promise<number[]> {
  const page = await openWarm(browser, url, "javascript");
  await timeRun(page, QUEENS.javascript, QUEENS_CALLS);
  await page.getByRole("radio", { name: "By line" }).check();
  await page.getByRole("slider").fill("505");
  return timeSteps(page, seeks);
}

/** Taps Next, or places on the slider, and then closes the page. */
export async function timeSteps(page: Page, seeks: boolean): Promise<number[]> {
  const target = seeks ? page.getByRole("slider") : page.getByRole("button", { name: "Next", exact: true });
  const { x = 0, y = 0, width = 0 } = (await target.boundingBox()) ?? {};
  await slowDown(page);
  const places = Array.from({ length: TAPS }, (_, at) => ({
    x: x + width * (seeks ? 0.1 + ((at * 0.37) % 0.8) : 0.5),
    y: y + 20,
  }));
  const before = await page.getByRole("slider").getAttribute("aria-valuetext");
  const latencies = await timeTaps(page, places, seeks ? "pointerdown" : "pointerup");
  if ((await page.getByRole("slider").getAttribute("aria-valuetext")) === before)
    throw new Error("The taps did nothing.");
  await page.close();
  return latencies;
}

export function measureDetail(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => [
    ...(await queens(browser, url, "python")),
    ...(await queens(browser, url, "javascript")),
    await growth(browser, url),
    ...(await tapFigures("A step by line among the queens", () => taps(browser, url, false), SLOWEST_TAP_MS)),
    ...(await tapFigures("A seek among them", () => taps(browser, url, true), SLOWEST_TAP_MS)),
  ]);
}
