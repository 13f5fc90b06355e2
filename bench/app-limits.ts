import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import type { Figure } from "./figure.ts";
import { heapOf, press } from "./page.ts";

interface Trial {
  readonly name: string;
  readonly address: string;
  readonly saves?: Record<string, unknown>;
  /** The timed work; without it, opening the address is timed. */
  readonly act?: (page: Page) => Promise<unknown>;
  readonly sign: string;
}

const solution = (disks: number): Buffer =>
  execFileSync(process.execPath, ["dist/cli/main.js", "solve", String(disks)], { maxBuffer: Infinity });

function longGame(wasted: number): Record<string, unknown> {
  const shortest = String(solution(10)).trim().replaceAll(" -> ", "").split("\n");
  const moves = [...Array.from({ length: wasted }, (_, index) => (index % 2 ? "BA" : "AB")), ...shortest];
  const game = { moves: moves.join(" "), cursor: moves.length, help: "none", elapsed: 1000 };
  return { [`game:${"A".repeat(10)}-${"C".repeat(10)}`]: game };
}

const races = (count: number): object[] =>
  Array.from({ length: count }, (_, index) => ({
    started: index >> 1,
    lane: index % 2,
    name: `No. ${index}`,
    disks: 4,
    time: 30_000,
    moves: 15,
    illegal: 0,
  }));

const PROGRAMS = {
  python: `def hanoi(n, a, b, c):
    if n: hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)
hanoi(14, "A", "B", "C")`,
  javascript: `function hanoi(n, a, b, c) { if (n) { hanoi(n - 1, a, c, b); move(a, c); hanoi(n - 1, b, a, c); } }
hanoi(14, "A", "B", "C");`,
};

const trials = (list: string): Trial[] => [
  {
    name: "Opening a game of 10,023 moves",
    address: "#/play?disks=10",
    saves: longGame(9000),
    sign: '[data-moves="10023"]',
  },
  {
    name: "Opening its review",
    address: "#/play?disks=10&view=review",
    saves: longGame(9000),
    sign: "text=0/10023",
  },
  {
    name: "Opening 2,000 race results",
    address: "#/class?mode=race",
    saves: { races: races(2000) },
    sign: "text=No. 1999",
  },
  {
    name: "Output, a file of 16,777,215 moves",
    address: "#/code?mode=output",
    act: (page) => page.locator("input[type=file]").setInputFiles(list),
    sign: '[data-verdict="optimal"]',
  },
  ...Object.entries(PROGRAMS).map(([mode, code]) => ({
    name: `14 disks in ${mode}, with the engine's start`,
    address: `#/code?mode=${mode}`,
    saves: { [`draft:${mode}`]: code },
    act: (page: Page) => press(page, "Run"),
    sign: '[data-verdict="optimal"]',
  })),
];

/** The app with ten times the usual input, at the CPU's full speed. */
export function measureAppLimits(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  const list = join(folder, "24.txt");
  writeFileSync(list, solution(24));
  return withServedApp(async (browser, url) => {
    const figures: Figure[] = [];
    for (const { name, address, saves = {}, act, sign } of trials(list)) {
      const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
      for (const [key, data] of Object.entries(saves))
        await page.addInitScript(
          `localStorage["hanoi-lab:${key}"] = ${JSON.stringify(JSON.stringify({ version: 1, data }))}`,
        );
      let start = performance.now();
      await page.goto(url + address);
      if (act) {
        await page.getByRole("button", { name: "Run", exact: true }).waitFor();
        start = performance.now();
        await act(page);
      }
      await page.locator(sign).waitFor({ timeout: 120_000 });
      figures.push({ name, value: (performance.now() - start) / 1000, unit: "s" });
      figures.push({ name: "  the page's heap", value: await heapOf(page), unit: "MB" });
      await page.close();
    }
    return figures;
  }).finally(() => rmSync(folder, { recursive: true }));
}
