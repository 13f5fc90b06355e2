import { button, expect, expectAccessible, expectPosition, press, test } from "./support/app.ts";
import {
  calls,
  editor,
  expectUnrun,
  expectVerdict,
  present,
  printed,
  result,
  run,
  stack,
} from "./support/code.ts";

test("Ask me first hides what is to come, and counts the first tries", async ({ page }) => {
  await page.goto("#/code?task=free&mode=javascript");
  await run(page, "const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2));\nf(2);");
  await press(page, "Ask me first");
  const question = page.getByRole("region", { name: "Ask me first" });
  await expect(question).toContainText("Which call comes next");
  await expect(calls(page)).toHaveCount(1);
  await press(question, "f(n=0)");
  await expect(question).toContainText("Not that one");
  await expectAccessible(page);
  for (const answer of ["f(n=1)", "1", "f(n=2)", "f(n=0)", "0", "f(n=2)", "1"]) await press(question, answer);
  await expect(question).toContainText("6 of 7 right");
});

test("a question is only asked at its own step", async ({ page }) => {
  await page.goto("#/watch?disks=2");
  await press(page, "Ask me first", "Next");
  const question = page.getByRole("region", { name: "Ask me first" });
  await expect(question).toContainText("further on");
  await press(question, "Go to it");
  await expect(question).toContainText("hanoi(1, A, C, B) is done");
  await expectPosition(page, "BA");
});

test("a waiting call has its helpers' answers too, and shares the list that it has handed on", async ({
  page,
}) => {
  await page.goto("#/code?task=free&mode=javascript");
  await run(
    page,
    "const twice = (n) => 2 * n;\nfunction f(n, seen) {\n  seen.push(n);\n  return n && twice(n) + f(n - 1, seen) }\nf(1, []);",
  );
  await button(page, /^f\(n=0/).click();
  await expect(stack(page).first()).toHaveText("f(n=1, seen)has 2 from twice(1), waits at line 4");
  await expect(stack(page).last()).toContainText("seen=[1]");
});

test("a deep trace folds round the cursor, and a deeper one says that it is cut short", async ({ page }) => {
  await page.goto("#/code?task=free&mode=javascript");
  const down = (n) => `const down = (n) => (n === 1 ? 1 : 1 + down(n - 1));\nconsole.log(down(${n}));`;
  await run(page, down(1000));
  await expect(result(page)).toHaveAttribute("data-calls", "1000");
  await expect(result(page)).not.toContainText("cut short");
  await page.getByRole("slider").fill("500");
  await expect(present(page)).toBeInViewport({ ratio: 0.95 });
  await expect(stack(page).last()).toBeInViewport();
  expect(await calls(page).count()).toBeLessThan(30);

  await run(page, down(1500));
  await expectVerdict(page, "ran", "cut short");
  await expect(printed(page)).toHaveText("1500");
});

test("a program gets the answers in Input, and says when it lacks one", async ({ page }) => {
  await page.goto("#/code?task=free&mode=javascript");
  await run(page, 'console.log(prompt("a? ") * prompt("b? "))');
  await expectVerdict(page, "ran", "It asks for input");
  await page.getByRole("textbox", { name: "Input" }).fill("6\n7");
  await run(page);
  await expect(printed(page)).toHaveText("a? 6 b? 7 42");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue("6\n7");
});

test("a copied link opens its program unrun, and leaves the reader's draft alone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/code?task=free&mode=javascript");
  await editor(page).fill('console.log("<b>递归</b>")');
  await press(page, "Copy link");
  await expect(page.getByText("The link is copied")).toBeVisible();
  const link = await page.evaluate("navigator.clipboard.readText()");
  await editor(page).fill("// mine");

  const reader = await context.newPage();
  await reader.goto(link);
  await expect(editor(reader)).toHaveText('console.log("<b>递归</b>")');
  await expectUnrun(reader);
  await run(reader);
  await expect(printed(reader)).toHaveText("<b>递归</b>");
  await editor(reader).fill("// theirs, changed");
  await expect(reader).not.toHaveURL(link);
  await reader.reload();
  await expect(editor(reader)).toHaveText("// theirs, changed");
  await press(reader, "Mine");
  await expect(editor(reader)).toHaveText("// mine");

  await reader.goto(link.slice(0, -6));
  await expect(reader.getByRole("alert")).toContainText("damaged");
  await reader.goto(link + "x".repeat(30_000));
  await expect(reader.getByRole("alert")).toContainText("too long");
});

for (const saveData of [false, true])
  test(`typing ${saveData ? "loads no engine where the browser saves data" : "loads the engine"}`, async ({
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator.connection, "saveData", { value }),
      saveData,
    );
    const fetched = [];
    page.on(
      "request",
      (request) => /source-|wasm|python\//.test(request.url()) && fetched.push(request.url()),
    );
    await page.goto("#/code?task=free&mode=python");
    await press(page, "Starter", "Mine");
    expect(fetched).toEqual([]);
    await editor(page).pressSequentially("# typing", { delay: 100 });
    await expect.poll(() => fetched.length > 0).toBe(!saveData);
    await expectUnrun(page);
  });
