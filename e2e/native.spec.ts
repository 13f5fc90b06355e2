import { readFileSync } from "node:fs";
import { expect, expectAccessible, LONG, press, test } from "./support/app.ts";
import { editor, expectVerdict, run } from "./support/code.ts";
import { host } from "./support/host.ts";

const shared = (file) => readFileSync(`fixtures/marking/native/${file}`);
const status = (page) => page.locator(".run-status");
const DRAFT = "int main(void) { return 0; }";

/** The built app, on a host that notes each request for the compiler and lets `answer` deal with it. */
async function siteWith(answer) {
  const site = Object.assign(await host("dist/app"), { asked: 0 });
  site.intercept = ({ url }, response) => url.includes("compiler/") && ++site.asked && answer(response);
  return site;
}

test("the compiler is announced, fetched only for Run, and its absence or a Stop loses nothing", async ({
  page,
}) => {
  let answer = (response) => response.writeHead(404).end();
  const site = await siteWith((response) => answer(response));
  await page.goto(`${site.url}#/code?task=factorial&mode=c`);
  await expect(page.getByText("downloads a compiler of 27 MB")).toBeVisible();
  await expect(page.getByText("the answer is from 1 to 6,402,373,705,728,000")).toBeVisible();
  await editor(page).fill(DRAFT);
  await expectAccessible(page);
  expect(site.asked).toBe(0);

  await press(page, "Run");
  await expect(status(page)).toContainText("npm install @yowasp/clang");
  answer = () => true;
  await press(page, "Run");
  await expect(status(page).getByRole("progressbar")).toBeVisible();
  await press(page, "Stop");
  await expect(status(page)).toContainText("Stopped.");

  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.5 }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("too little free memory");
  await expect(editor(page)).toHaveText(DRAFT);
  site.close();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a class's C and C++ is marked, and then runs offline in Code", LONG, async ({ page }) => {
    const site = await siteWith(() => false);
    await page.goto(`${site.url}#/class?mode=marking`);
    await page.waitForFunction("navigator.serviceWorker.controller !== null");
    await expect(page.getByText("downloads a compiler of 27 MB")).toBeVisible();
    await page
      .locator("input[name=work]")
      .setInputFiles({ name: "0.txt", mimeType: "", buffer: Buffer.from("1: A -> B\n2: A -> C\n1: B -> C") });
    await expect(page.locator("tr[data-verdict]")).toHaveCount(1);
    await expect(page.getByText("downloads a compiler of 27 MB")).toBeVisible();
    await press(page, "Clear", "Yes, clear");
    await expect(page.locator("tr[data-verdict]")).toHaveCount(0);
    expect(site.asked).toBe(0);
    // The prompt is 层数 in GBK.
    const prompt = Buffer.from([0xb2, 0xe3, 0xca, 0xfd]);
    const inGbk = [
      '#include <cstdio>\nvoid f(int n, char a, char b, char c) { if (!n) return; f(n - 1, a, c, b); printf("%c->%c\\n", a, c); f(n - 1, b, a, c); }\nint main() { int n; puts("',
      prompt,
      '"); scanf("%d", &n); f(n, 65, 66, 67); }',
    ];
    const files = {
      "1.C": Buffer.concat([Buffer.from("\ufeff"), shared("textbook-tower.c")]),
      "2.cpp": Buffer.concat(inGbk.map((part) => Buffer.from(part))),
      "3.txt": shared("swapped-tower.c"),
    };
    await page
      .locator("input[name=work]")
      .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "", buffer })));
    const rows = page.locator("tr[data-verdict]");
    await expect(rows).toHaveCount(3, { timeout: 80_000 });
    expect(await rows.evaluateAll((all) => all.map(({ dataset }) => dataset.verdict))).toEqual([
      "optimal",
      "optimal",
      "illegal",
    ]);

    site.close();
    await page.goto(`${site.url}#/code?task=factorial&mode=c`);
    await page.reload();
    await run(page, String(shared("factorial-in-an-int.c")));
    await expectVerdict(page, "failed", "fac(13)", "does not fit the type int");
    await expect(page.getByText("downloads a compiler")).toHaveCount(0);
  });
});
