import type { Browser } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import { type Figure, percentile } from "./figure.ts";
import { mark } from "./marking.ts";
import { DESKTOP, openPage } from "./page.ts";
import { timeRun } from "./traces.ts";

const tower = (top: string, print: string, read: string, second = "b, a, c"): string => `${top}
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    ${print};
    hanoi(n - 1, ${second});
}
int main() { int n; ${read}; hanoi(n, 'A', 'B', 'C'); return 0; }
`;

const IN_C = tower("#include <stdio.h>", 'printf("%c -> %c\\n", a, c)', 'scanf("%d", &n)');
const inCpp = (header: string, second?: string): string =>
  tower(`#include <${header}>\nusing namespace std;`, 'cout << a << " -> " << c << endl', "cin >> n", second);

/** The first Run in a new browser, and the middle of five after it. Each is of a new text, so each is compiled. */
async function runs(
  browser: Browser,
  url: string,
  language: string,
  code: string,
): Promise<[number, number]> {
  const page = await openPage(browser, `${url}#/code?mode=${language}`, DESKTOP);
  const times: number[] = [];
  while (times.length < 6) times.push(await timeRun(page, `${code}// ${times.length}`, 15, "optimal"));
  await page.close();
  return [times[0] as number, percentile(times.slice(1), 0.5)];
}

export function measureNative(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => {
    const [firstInC, inC] = await runs(browser, url, "c", IN_C);
    const [firstWithAll, withAll] = await runs(browser, url, "cpp", inCpp("bits/stdc++.h"));
    const forty = await mark(browser, url, 40, [
      [inCpp("iostream"), "optimal"],
      [inCpp("bits/stdc++.h"), "optimal"],
      [inCpp("bits/stdc++.h", "a, b, c"), "illegal"],
    ]);
    return [
      { name: "Run to verdict in C", value: inC, unit: "s", atMost: 1 },
      { name: "  the first time", value: firstInC, unit: "s" },
      { name: "Run to verdict with bits/stdc++.h", value: withAll, unit: "s", atMost: 2.5 },
      { name: "  the first time", value: firstWithAll, unit: "s" },
      { name: "Marking 40 C++ programs, cold", value: forty.seconds, unit: "s", atMost: 90 },
    ];
  });
}
