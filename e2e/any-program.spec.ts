import { button, expect, expectAccessible, expectPosition, press, test } from "./support/app.ts";
import { editor, expectVerdict, result, run, stack } from "./support/code.ts";

const FIB = {
  python:
    'def fib(n):\n    if n < 2:\n        print("base", n)\n        return n\n    first = fib(n - 1)\n    return first + fib(n - 2)\nprint(fib(4))',
  javascript:
    'function fib(n) {\n  if (n < 2) {\n    console.log("base", n);\n    return n; }\n  const first = fib(n - 1);\n  return first + fib(n - 2); }\nconsole.log(fib(4));',
};
const printed = (page) => page.getByRole("region", { name: "Printed" });
const calls = (page) => page.locator("[data-call]");
const present = (page) => page.locator("[data-call][aria-current]");

for (const language of ["python", "javascript"])
  test(`${language}: the tree, the stack, the editor and the output follow one cursor`, async ({ page }) => {
    await page.goto(`#/code?task=free&mode=${language}`);
    await run(page, FIB[language]);
    await expectVerdict(page, "ran", "9 calls, 5 different, greatest depth 4");
    await expect(result(page)).toHaveAttribute("data-calls", "9");
    await expect(calls(page)).toHaveCount(9);
    await expect(page.locator("[data-call].repeat")).toHaveCount(4);
    await expect(printed(page)).toHaveText("base 1 base 0 base 1 base 1 base 0 3");

    await button(page, /^fib\(n=0\) → 0$/).click();
    await expect(present(page)).toHaveAccessibleName("fib(n=0)");
    await expect(printed(page)).toHaveText("base 1");
    await expect(stack(page).nth(2)).toHaveText("fib(n=2)first=1has 1 from fib(1), waits for fib(0)");
    await press(page, "Next");
    await expect(printed(page)).toHaveText("base 1 base 0");
    await expect(page.locator(".cm-line.running")).toContainText('"base"');
    await page.keyboard.press("ArrowRight");
    await expect(stack(page).last()).toContainText("returns 0 to fib(2)");
    await expectAccessible(page);

    await press(page, "Back", "Back", "Back", "Back", "Back", "Back");
    await expect(present(page)).toHaveAccessibleName("fib(n=2)");
    await press(page, "Skip this call");
    await expect(present(page)).toHaveAccessibleName("fib(n=2) → 1");
    await page.getByRole("slider").press("Home");
    await expect(printed(page)).toHaveText("");
    await press(page, "Play");
    await expect(printed(page)).toContainText("base 1");
    await press(page, "Pause");
  });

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

test("a waiting call has its helpers' answers too, and dates a list that may have changed", async ({
  page,
}) => {
  await page.goto("#/code?task=free&mode=javascript");
  await run(
    page,
    "const twice = (n) => 2 * n;\nfunction f(n, seen) {\n  seen.push(n);\n  return n && twice(n) + f(n - 1, seen) }\nf(1, []);",
  );
  await button(page, /^f\(n=0/).click();
  await expect(stack(page).first()).toContainText("when it called: seen=[1]has 2 from twice(1), waits");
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
  await expect(result(reader)).toHaveCount(0);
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
    await expect(result(page)).toHaveCount(0);
  });

test("after a program that writes a file, a clean Python is started unasked", async ({ page }) => {
  await page.goto("#/code?task=free&mode=python");
  let workers = 0;
  page.on("worker", () => workers++);
  await run(page, "import math\nmath.pi = 3\nopen('left.txt', 'w')");
  await expect.poll(() => workers).toBe(2);
  await run(page, 'print(__import__("math").pi)');
  await expect(printed(page)).toContainText("3.14");
});
