import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, expectAccessible, PHONE, press, seeded, test } from "./support/app.ts";
import { editor, expectUnrun, expectVerdict, picker, run } from "./support/code.ts";
import { exported, give as giveProgress, said } from "./support/settings.ts";
import { zipOf } from "./support/zip.ts";

const COUNTDOWN = "function down(n) { if (n > 0) { console.log(n); down(n - 1); } }\ndown(Number(prompt()));";
const UPWARDS = COUNTDOWN.replace("console.log(n); down(n - 1);", "down(n - 1); console.log(n);");
const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
const field = (page, name) => page.locator(`[name=${name}]`);
const link = (page) => page.getByRole("textbox", { name: "Link" });
const rows = (page) => page.locator("tr[data-verdict]");
const marks = (page) =>
  rows(page).evaluateAll((all) =>
    all.map(({ dataset, cells }) => `${cells[0].textContent} ${dataset.verdict} ${dataset.recursive}`),
  );

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

async function otherDevice(browser, address, options) {
  const page = await browser.newPage(options);
  await page.goto(address);
  return page;
}

test("a task goes from the teacher to a pupil, and back to the table, the CSV and the slips", async ({
  page,
  browser,
}) => {
  await page.goto("#/class?mode=task");
  await field(page, "title").fill("Countdown");
  await field(page, "statement").fill("Print `n` down to 1. <img src=x>");
  await press(page, "A program");
  await field(page, "solution").fill(COUNTDOWN.replace("down(n - 1)", "dwon(n - 1)"));
  await field(page, "inputs").fill("1\n3\n5");
  await press(page, "Run and save");
  await expect(page.getByRole("alert")).toContainText(/fails on “1”.*dwon.*Line 1/);
  await page.reload();
  await expect(field(page, "inputs")).toHaveValue("1\n3\n5");
  await field(page, "solution").fill(COUNTDOWN);
  await press(page, "Run and save");
  await expect(page.locator(".expected tbody tr").nth(1)).toHaveText("33\n2\n1");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
  expect(String((await downloaded(page, "Download the task")).buffer)).not.toContain("console.log");
  expect(strFromU8(unzipSync((await downloaded(page, "Export the tests")).buffer)["2.out"])).toBe(
    "3\n2\n1\n",
  );

  const pupil = await otherDevice(browser, await link(page).inputValue(), PHONE);
  await expect(pupil.locator(".prose").first()).toHaveText("Print n down to 1. <img src=x>");
  await run(pupil, UPWARDS);
  await expectVerdict(pupil, "failed", "Test 2 of 3", "Only the order differs");
  await expect(pupil.locator(".differs")).toHaveText(["3", "1"]);
  await expect(button(pupil, "Solution")).toHaveCount(0);
  await expectAccessible(pupil);
  await picker(pupil).selectOption("fib");
  await expect(editor(pupil)).toContainText("function fib");
  await pupil.reload();
  await picker(pupil).selectOption({ label: "Countdown" });
  await expect(editor(pupil)).toContainText("down(n - 1); console.log(n);");
  await press(pupil, "Hand in");
  await field(pupil, "pupil").fill("林梅");
  const work = await link(pupil).inputValue();
  const handedIn = await downloaded(pupil, "Download the file");
  expect(handedIn.name).toBe("林梅-Countdown.json");
  await pupil.close();

  // The work names its task, and a link runs nothing by itself.
  await page.getByRole("link", { name: "Try it" }).click();
  await expect(editor(page)).toBeVisible();
  await page.goto(work);
  await expect(page.getByText("Found: 林梅")).toBeVisible();
  await expectUnrun(page);
  await press(page, "Mark them");
  const forged = { ...JSON.parse(handedIn.buffer), pupil: "Bo", verdict: "passed", code: "console.log(1)" };
  await field(page, "work").setInputFiles(
    file("class.zip", zipOf({ "c/Bo.JSON": JSON.stringify(forged), "c/An.js": COUNTDOWN })),
  );
  await expect(rows(page)).toHaveCount(3);
  expect((await marks(page)).sort()).toEqual(["Bo failed no", "c/An.js passed yes", "林梅 failed yes"]);
  await expect(rows(page).first()).toContainText("1 of 3 tests passed");
  await press(rows(page).first(), "Overrule, or add a remark");
  await press(page, "Change to Passed");
  await field(page, "remark").fill("=Either way will do");
  await press(page, "Done");
  await expectAccessible(page);
  await press(page, "Paste a chat");
  await field(page, "chat").fill(`Again: ${work}`);
  await press(page, "Mark them");
  await expect(page.getByRole("alert")).toContainText("in the table already");

  await page.reload();
  await expect(rows(page).first()).toHaveAttribute("data-verdict", "passed");
  expect(String((await downloaded(page, "Export CSV")).buffer)).toMatch(
    /"林梅","Passed",.*,1,3,"Failed","'=Either way will do"\r\n/,
  );
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".slip")).toHaveCount(3);
  await expect(page.locator(".slip").first()).toContainText(/林梅.*Passed.*Either way will do/);
  await expect(page.locator(".marks")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  // The table follows a change of its task.
  await page.getByRole("link", { name: "Edit the task" }).click();
  await page.getByLabel("The order of lines or items matters").uncheck();
  await press(page, "Run and save");
  await page.getByLabel("Include my solution").check();
  expect(String((await downloaded(page, "Download the task")).buffer)).toContain("console.log");
  await page.getByRole("link", { name: "Code", exact: true }).click();
  await expect(page.getByText("The lines may come in any order.")).toBeVisible();
  await page.getByRole("link", { name: "Class" }).click();
  await page.getByRole("link", { name: "Marking" }).click();
  await expect(rows(page).first()).toContainText("3 of 3 tests passed");
  await press(page, "Replay 林梅");
  await expect(page.locator(".verdict")).toHaveAttribute("data-verdict", "passed");
});

test("a judge's tests that outgrow a link and localStorage travel as a file, and in a progress file", async ({
  page,
  browser,
}) => {
  const random = seeded(1);
  const numbers = Array.from({ length: 500_000 }, () => random(1e6)).join(" ");
  const tests = (last) => ({
    "t/1.IN": "\ufeff7 8\r\n",
    "t/1.ANS": "2\r\n",
    "t/2.in": numbers,
    ...(last && { "t/2.out": last }),
  });
  await page.goto("#/class?mode=marking");
  await field(page, "task").setInputFiles(file("Count.zip", zipOf(tests())));
  await expect(page.getByRole("alert")).toHaveText("t/2.in has no .out or .ans file beside it.");
  await field(page, "task").setInputFiles(file("Count.zip", zipOf(tests("500000"))));
  await field(page, "work").setInputFiles(file("a.js", 'console.log(prompt().split(" ").length)'));
  await expect(rows(page)).toHaveCount(1);
  expect(await marks(page)).toEqual(["a.js passed no"]);
  await page.getByRole("link", { name: "Edit the task" }).click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  const task = await downloaded(page, "Download the task");
  await field(page, "task").setInputFiles(file("Other.zip", zipOf(tests("1"))));
  await expect(page.getByText("not saved yet")).toBeVisible();
  await field(page, "title").fill("Other");
  await press(page, "Save");
  await expect(page.getByText("Saved on this device")).toBeVisible();
  await press(page, "Settings");
  const progress = await exported(page);

  const other = await otherDevice(browser, `${pathToFileURL("dist/app/hanoi.html")}#/code`);
  await other.getByRole("link", { name: "Open a task file…" }).click();
  await field(other, "task").setInputFiles(file("cut.json", task.buffer.subarray(0, 999)));
  await expect(other.getByRole("alert")).toContainText("damaged or cut short");
  await field(other, "task").setInputFiles(task);
  await expect(other.getByRole("table", { name: "Examples" })).toContainText("7 8");
  const titles = other.locator('optgroup[label^="Teachers"] option');
  await press(other, "Settings");
  await giveProgress(other, progress);
  await press(other.getByRole("dialog", { name: "Import progress" }), "Import");
  await expect(said(other)).toHaveText("Everything in the file is imported.");
  await other.goto(`${pathToFileURL("dist/app/hanoi.html")}#/code?task=fib`);
  await other.reload();
  await expect(titles).toHaveText(["Count", "Other", "Open a task file…"]);
  await press(other, "Settings", "Erase", "Yes, erase");
  await expect(titles).toHaveCount(1);
  await other.close();
});
