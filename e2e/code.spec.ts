import { readFileSync } from "node:fs";
import cases from "../fixtures/move-lists/expected.json" with { type: "json" };
import { button, expect, expectAccessible, expectPosition, press, test } from "./support/app.ts";
import { editor, expectUnrun, expectVerdict, result, run, saveData, stack } from "./support/code.ts";
import { addTiles, clearTiles, runTiles } from "./support/path.ts";
import { CORRECT, MISTAKEN } from "./support/programs.ts";

test("Input shows our answers and takes the learner's, and a change makes the verdict old", async ({
  page,
}) => {
  await page.goto("#/code?mode=javascript");
  const input = page.getByRole("textbox", { name: "Input" });
  await run(page, CORRECT.javascript["size and pegs by readline"]);
  await expectVerdict(page, "optimal", "every size from 1 to 8", "reached peg C", "A function called itself");
  await expect(input).toHaveValue("3 A B C");
  await expectAccessible(page);

  await input.fill("2 X Y Z");
  await expect(result(page)).toContainText("Old result");
  await run(page);
  await expect(result(page)).toContainText("2 disks in 3 moves");
  await expect(result(page)).toContainText("reached peg Z");
  await expect(result(page)).not.toContainText("Old result");

  await press(page, "Answer for me");
  await run(page, "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(+prompt()));");
  await expectVerdict(page, "ran", "no move was seen");
  await expect(page.locator("[data-mistake], .faulty")).toHaveCount(0);
  await editor(page).pressSequentially(" ");
  await expect(result(page)).toContainText("Old result");
  await expectAccessible(page);
});

test("Output takes a goal, and marks the line in its numbers", async ({ page }) => {
  await page.goto("#/code?mode=output");
  const output = page.getByRole("textbox", { name: "Output" });
  await output.fill("A -> C\nA -> B\nC -> B");
  await run(page);
  await expectVerdict(page, "optimal");
  await page.getByLabel("Goal").selectOption("C");
  await expect(result(page)).toContainText("Old result");
  await run(page);
  await expectVerdict(page, "incomplete");

  await output.fill(`${"A -> B\nB -> A\n".repeat(150)}B -> C`);
  await run(page);
  await expectVerdict(page, "illegal", "Line 301");
  await expect(page.locator(".gutter .faulty")).toHaveText("301");
  await output.scrollIntoViewIfNeeded();
  await expect(page.locator(".gutter .faulty")).toBeInViewport();
  await expectAccessible(page);
});

test("the replay stops at the illegal move, with the two disks and the learner's own stack", async ({
  page,
}) => {
  await page.goto("#/code?mode=javascript");
  await run(page, MISTAKEN.javascript["first call swapped"][0]);
  await expectPosition(page, "CA");
  await expect(page.locator("[data-peg].goal")).toHaveAttribute("data-peg", "C");
  await expect(page.locator(".clash")).toHaveCount(2);
  expect((await page.locator(".clash").first().boundingBox()).height).toBeGreaterThan(20);
  await expect(stack(page)).toHaveText([
    "hanoi(n=2, from='A', via='B', to='C')tries a move that breaks the rules",
  ]);
  await expect(page.locator(".cm-line.running")).toContainText("move(from, to)");
  await expect(page.locator(".node:not(.ahead)")).toHaveText(["2 A→C", "1 A→C"]);
  await expectAccessible(page);
  await press(page, "Back", "Back");
  await expect(stack(page)).toHaveCount(2);
  await expect(stack(page).last()).toContainText("moves disk 1 from A to C");
});

test("drafts are kept per language, through the starter and a reload, and nothing runs unasked", async ({
  page,
}) => {
  await saveData(page);
  for (const language of ["python", "javascript"]) {
    await page.goto(`#/code?mode=${language}`);
    await expect(editor(page)).toContainText("hanoi");
    await editor(page).fill(`my ${language}`);
    await press(page, "Starter");
    await expect(editor(page)).toContainText("move(source, goal)");
  }
  await page.reload();
  await expect(editor(page)).toHaveText("my javascript");
  await expectUnrun(page);
  await page.getByRole("link", { name: "Python" }).click();
  await expect(editor(page)).toHaveText("my python");
  await expectUnrun(page);
});

test("a browser too old for Python is told so, and keeps JavaScript", async ({ page }) => {
  await page.addInitScript(() => delete WebAssembly.Tag);
  await page.goto("#/code?mode=python");
  await expect(page.getByRole("alert")).toContainText("too old");
  await expect(button(page, "Run")).toBeDisabled();
  await page.getByRole("link", { name: "JavaScript" }).click();
  await run(page);
  await expectVerdict(page, "incomplete", "has 2 disks", "recursive call is missing");
});

test("the blanks really run, wrong or right", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/code?mode=blanks");
  await press(page, "Run");
  await expect(page.getByText("Tap a tile first.")).toBeVisible();
  await press(page, "One disk left: move one, then stop");
  const tries = [
    ["A to C", "illegal", "The red tile goes to the wrong peg. Disk 2 is larger"],
    ["A to B", "optimal", "home in 7 moves"],
  ];
  for (const [first, verdict, words] of tries) {
    await clearTiles(page);
    await addTiles(page, `Myself, one less: ${first}`, "One disk: A to C", "Myself, one less: B to C");
    await runTiles(page);
    await expectVerdict(page, verdict, words);
    await expect(result(page)).toBeInViewport();
  }
  await expectPosition(page, "CCC");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
});

test("Output gives the command's verdicts for files, and says how it read pasted text", async ({ page }) => {
  await page.goto("#/code?mode=output");
  for (const { file, args, verdict } of cases.filter((one) =>
    /utf16|bom|crlf|source-not|missing/.test(one.file),
  )) {
    await page.getByLabel("Disks, if known").fill(args[1] ?? "");
    await page.locator("input[type=file]").setInputFiles(`fixtures/move-lists/${file}`);
    await expect(result(page)).toHaveAttribute("data-verdict", verdict);
  }
  await page.getByLabel("Disks, if known").fill("");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "out.txt"));
      return transfer;
    },
    [...readFileSync("fixtures/move-lists/rod-sentence-utf16.txt")],
  );
  await page.locator("textarea").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".how-read")).toContainText("31 moves (UTF-16LE)");

  await page.getByRole("textbox", { name: "Output" }).fill("1 3\n1 3");
  await run(page);
  await expectVerdict(page, "illegal", "Line 2");
  await expect(page.locator(".how-read")).toContainText("Pegs 1, 2, 3 stand for A, B, C");
});

test("the bundled licences are listed", async ({ page }) => {
  await page.goto("");
  await press(page, "Settings");
  await page.getByText("Third-party licences").click();
  for (const name of ["preact", "pyodide", "@codemirror/view", "quickjs", "acorn"])
    await expect(page.locator(".licences pre")).toContainText(name);
});
