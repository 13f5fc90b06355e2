import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { HOMEWORK, RIGHT, SWAPPED } from "../bench/homework.ts";
import { button, expect, expectAccessible, expectPosition, press, test } from "./support/app.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const JS =
  'function f(n, a, b, c) { if (n) { f(n - 1, a, c, b); console.log(a, "->", c); f(n - 1, b, a, c); } }\nf(+prompt(), "A", "B", "C");';
const give = (page, files) =>
  page
    .locator("input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
    );
const row = (page, name) => page.getByRole("row").filter({ hasText: name });

async function verdicts(page, count) {
  await expect(page.locator("tr[data-verdict]")).toHaveCount(count, { timeout: 100_000 });
  return page.locator("tr[data-verdict]").evaluateAll((rows) => rows.map(({ dataset }) => dataset.verdict));
}

test("a zip of a class is marked, grouped, exported and replayed, and a bad file spoils only its row", async ({
  page,
}) => {
  test.slow();
  await page.goto("#/code?mode=python");
  await page.locator(".cm-content").fill("# my own");
  await page.goto("#/class?mode=marking");
  const files = {
    ...Object.fromEntries(HOMEWORK.map(([code], index) => [`${index}.py`, code])),
    "10 endless.py": "while True: pass",
    "11 vandal.py": `import builtins, math\n${RIGHT}builtins.int = math.floor = None`,
    "12 张三.py": `import math\nmath.floor(1)\n${SWAPPED}`,
    "13.js": JS,
    "14 output.txt": "A -> B\r\nA -> C\r\nB -> C\r\n",
    "15.exe": "MZ\0",
    "=1+<b>.py": "pass",
  };
  await give(page, {
    "class.zip": zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    ),
  });
  expect(await verdicts(page, 17)).toEqual([
    "ran",
    ...HOMEWORK.map(([, verdict]) => verdict),
    "error",
    "optimal",
    "illegal",
    "optimal",
    "optimal",
    "unreadable",
  ]);
  await expect(row(page, "13.js").getByRole("cell")).toHaveText(["Optimal", "Disks: 1–8", "Yes", ""]);
  await expect(row(page, "张三")).toContainText("Pegs swapped in the first call");
  await expect(page.locator(".summary summary").first()).toHaveText("2Pegs swapped in the first call");
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export CSV")]);
  const lines = readFileSync(await download.path(), "utf8").split("\r\n");
  expect([lines.length, lines[1].slice(0, 13)]).toEqual([19, `"'=1+<b>.py",`]);
  expect(lines.find((line) => line.includes("张三"))).toContain(
    '"Illegal move","Fails at 2 disks","Yes","Pegs swapped in the first call",7,',
  );

  await press(page, "Replay 12 张三.py");
  await expect(page.locator("[data-mistake=first-call]")).toBeVisible();
  await expectPosition(page, "CA");
  await page.locator(".cm-content").fill("# tried out");
  await page.getByRole("link", { name: "The class" }).click();
  await expect(button(page, "Replay 12 张三.py")).toBeFocused();
  await page.getByRole("link", { name: "Code" }).click();
  await expect(page.locator(".cm-content")).toHaveText("# my own");
});

test("Stop keeps what is marked, the rest can be run, and another task marks all again", async ({ page }) => {
  await page.goto("#/class?mode=marking");
  const fib = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";
  await give(page, { "a.js": JS, "b.js": "for (;;);", "c.js": fib });
  await verdicts(page, 1);
  await press(page, "Stop");
  await expect(page.getByText("1 of 3 files marked")).toContainText("Stopped");
  await press(page, "Run the rest");
  expect(await verdicts(page, 3)).toEqual(["optimal", "error", "ran"]);
  await press(page, "Clear", /^Yes/);
  await give(page, { "a.js": JS, "c.js": fib });
  await page.getByRole("combobox", { name: "Task" }).selectOption("fib");
  await expect(row(page, "c.js")).toHaveAttribute("data-verdict", "passed");
  await expect(row(page, "a.js")).toContainText("no function called fib");
});

test("a folder is taken with its paths, output can be held to a size, and too many files are refused", async ({
  page,
}, info) => {
  for (const [name, list] of [
    ["ann", "AB AC BC"],
    ["bo", "AC AB CB AC BA BC AC"],
  ]) {
    mkdirSync(info.outputPath("class", name), { recursive: true });
    writeFileSync(info.outputPath("class", name, "out.txt"), list);
  }
  await page.goto("#/class?mode=marking");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a folder")]);
  await chooser.setFiles(info.outputPath("class"));
  expect(await verdicts(page, 2)).toEqual(["optimal", "optimal"]);
  await page.getByLabel("Disks in printed output").fill("3");
  await page.keyboard.press("Enter");
  await expect(row(page, "class/ann/out.txt")).toHaveAttribute("data-verdict", "incomplete");

  await give(page, Object.fromEntries(Array.from({ length: 499 }, (_, index) => [`${index}.py`, ""])));
  await expect(page.getByRole("alert")).toContainText("500 files");
  expect(await verdicts(page, 2)).toEqual(["incomplete", "optimal"]);
  await press(page, "Replay class/ann/out.txt");
  await expect(page.locator("section[data-verdict]")).toHaveAttribute("data-verdict", "incomplete");
});
