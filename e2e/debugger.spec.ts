// The wiring of lines and data. What they hold is tested in src/marking/with-detail.test.ts.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, expect, expectAccessible, expectPosition, PHONE, press, test } from "./support/app.ts";
import { calls, run } from "./support/code.ts";
import { layoutFaults } from "./support/layout.ts";
import { CORRECT } from "./support/programs.ts";

const FREE = "#/code?task=free&mode=javascript";
const MERGE = readFileSync("fixtures/debugging/merge-by-index.js", "utf8");
const MARKUP = `const path = ["</script><img src=x onerror=alert(1)><!--"];
function f(n) {
  path.push(n);
  if (n) f(n - 1);
  path.pop();
}
f(2);
console.log(path[0]);`;

const variable = (page, name) => page.locator(`[data-variable="${name}"]`);
const expectLine = (page, line) =>
  expect(page.locator("[data-line]")).toHaveAttribute("data-line", String(line));
const expectValue = (page, name, value) => expect(variable(page, name)).toHaveAttribute("data-value", value);
const byLine = (page) => page.getByRole("radio", { name: "By line" }).check();
const toLine = (page, line) => page.getByRole("combobox", { name: /next time/ }).selectOption(String(line));

async function saved(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await download.saveAs(path);
  return readFileSync(path);
}

test("on a laptop, the code, the running call, the data and the controls follow one line", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(FREE);
  await run(page, MERGE);
  await expect(calls(page)).toHaveCount(15);
  await press(page, "Tree: fill the viewer");
  await expect(page.locator(".data-card")).toHaveCount(0);
  await press(page, "Tree: fill the viewer");
  await byLine(page);
  await press(page, "To the start");
  await expectLine(page, 1);
  await press(page, "Next", "Next", "Next", "Next");
  await expectLine(page, 5);
  await expectValue(page, "mid", "4");
  await expect(variable(page, "mid")).toHaveClass(/changed/);
  await expect(variable(page, "a")).toHaveAttribute("data-shape", "list");

  await press(page, "Step over");
  await expectLine(page, 6);
  await expectValue(page, "a", "[3,27,38,43,9,82,10,55]");
  const parts = [".cm-editor", ".call-stack [aria-current]", "[data-diagram]", ".step-bar"];
  for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
  expect(await layoutFaults(page)).toEqual([]);
  await expectAccessible(page);

  await page.locator(".cell").first().click();
  await expectLine(page, 8);
  await expectValue(page, "k", "0");
  await variable(page, "mid").click();
  await expectLine(page, 4);
  await page.locator(".cm-lineNumbers").getByText("7", { exact: true }).click();
  await expectLine(page, 7);
  await press(page, "To the end");
  await expectValue(page, "a", "[3,9,10,27,38,43,55,82]");

  await page.getByRole("radio", { name: "By call" }).check();
  await press(page, "To the start", "Next");
  await expectValue(page, "hi", "4");
  await press(page, "Ask me first");
  await expect(page.locator(".question")).toContainText("Which call comes next");
});

test("a program of numbers alone has no pane for data, and a cache's answers are in its tree", async ({
  page,
}) => {
  await page.goto(FREE);
  await run(
    page,
    "const memo = (f, all = {}) => (n) => (all[n] ??= f(n));\nconst fib = memo((n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));\nfib(6);",
  );
  await expect(page.locator("[data-call][data-cached]")).toHaveCount(4);
  await expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", "7");
  await run(page, "const f = (n) => (n ? n * f(n - 1) : 1);\nf(3);");
  await expect(calls(page)).toHaveCount(4);
  await expect(page.locator(".data-card, .printed, .globals")).toHaveCount(0);
});

test("past the last recorded line, the screen says where the lines end", async ({ page }) => {
  await page.goto(FREE);
  await run(page, "const a = [0];\nconst f = (n) => n && f(n - 1);\nwhile (a[0] < 2e5) a[0]++;\nf(2);");
  await expect(page.getByRole("region", { name: "Data" })).toContainText("100,000 line steps");
  await press(page, "Go to where they end");
  // Two steps come before the loop, and its first test finds 0.
  await expectValue(page, "a", "[99997]");
});

test("a link keeps the step, and one with a wrong step says so", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(FREE);
  await run(page, MARKUP);
  await byLine(page);
  for (const line of [5, 5]) await toLine(page, line);
  await press(page, "Copy link");
  await expect(page.getByText("The link is copied")).toBeVisible();
  const link = await page.evaluate("navigator.clipboard.readText()");

  const reader = await context.newPage();
  await reader.goto(link);
  await run(reader);
  await expectLine(reader, 5);
  await expectValue(reader, "n", "1");
  await expect(reader.getByRole("radio", { name: "By line" })).toBeChecked();
  await reader.goto(link.replace(/step=\d+/, "step=-3"));
  await expect(reader.getByRole("alert")).toContainText("-3");
});

test("a saved page opens at its step in a frame, asks for nothing, and keeps text as text", async ({
  page,
  context,
}, info) => {
  const [path, tower] = ["run.html", "tower.html"].map((name) => info.outputPath(name));
  await page.goto(FREE);
  await run(page, MARKUP);
  await byLine(page);
  await toLine(page, 5);
  const html = String(await saved(page, "Save as a page", path));
  await press(page, "Save a picture");
  await page.getByRole("checkbox", { name: "With the code" }).check();
  const svg = String(await saved(page, "The data: save as SVG", info.outputPath("data.svg")));
  expect(svg).toMatch(/path\.push\(n\).*&lt;\/script&gt;&lt;img/s);
  expect(
    (await saved(page, "The data: save as PNG", info.outputPath("data.png"))).subarray(1, 4).toString(),
  ).toBe("PNG");
  await press(page, "Close");
  await page.goto("#/code?mode=javascript");
  await run(page, CORRECT.javascript.provided);
  await saved(page, "Save as a page", tower);

  const blog = await context.newPage();
  const requests = [];
  blog.on("request", (request) => requests.push(request.url()));
  await blog.setContent('<iframe sandbox="allow-scripts" width="1000" height="600"></iframe>');
  await blog.locator("iframe").evaluate((frame, text) => frame.setAttribute("srcdoc", text), html);
  const frame = blog.frameLocator("iframe");
  await expectLine(frame, 5);
  await expectValue(frame, "n", "0");
  await press(frame, "To the end");
  await expect(frame.getByRole("region", { name: "Printed" })).toHaveText(MARKUP.split('"')[1]);
  await expect(frame.locator("img")).toHaveCount(0);
  expect(requests).toEqual([]);

  await blog.goto(pathToFileURL(tower).href);
  await expectPosition(blog, "CCC");
  await press(blog, "To the start");
  await expectPosition(blog, "AAA");
  await expectAccessible(blog);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the code, one pane and the step buttons share the screen", async ({ page }) => {
    await page.goto(FREE);
    await run(page, MERGE);
    await byLine(page);
    await toLine(page, 7);
    const code = page.locator(".source-lines [aria-current]");
    await expect(code).toContainText("const left");
    for (const [name, pane] of [
      ["Data", ".data-card"],
      ["Tree", ".call-tree"],
      ["Calls", ".stack-card"],
    ]) {
      await press(page, name);
      for (const part of [code, page.locator(pane), button(page, "Next")])
        await expect(part).toBeInViewport({ ratio: 0.3 });
    }
    await page.evaluate("scrollTo(0, 0)");
    expect(await layoutFaults(page)).toEqual([]);
    await expectAccessible(page);
  });
});
