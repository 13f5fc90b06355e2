import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { HOMEWORK, RIGHT, SWAPPED } from "../bench/homework.ts";
import { button, expect, expectAccessible, expectPosition, press, test } from "./support/app.ts";
import { saveData } from "./support/code.ts";
import { ENDLESS, hurryEndless } from "./support/workers.ts";
import { zipOf } from "./support/zip.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const JS =
  'function f(n, a, b, c) { if (n) { f(n - 1, a, c, b); console.log(a, "->", c); f(n - 1, b, a, c); } }\nf(+prompt(), "A", "B", "C");';
const FIB = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";
const ENDLESS_FIB = `function fib(n) { ${ENDLESS.javascript} }`;
const MARKING = "#/class?mode=marking";
const give = (page, files) =>
  page
    .locator("input[name=work]")
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
    );
const row = (page, name) => page.getByRole("row").filter({ hasText: name });

async function verdicts(page, count) {
  await expect(page.locator("tr[data-verdict]")).toHaveCount(count, { timeout: 100_000 });
  return page.locator("tr[data-verdict]").evaluateAll((rows) => rows.map(({ dataset }) => dataset.verdict));
}

const names = (page) => page.locator("tbody th");
const task = (page) => page.getByRole("combobox", { name: "Task" });
const invitation = (page) => page.getByText("Drop the class's files");

async function openTab(context, address = MARKING) {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** Puts each `[key, value]` in the table's store, and gives all that it then holds. */
const stored = (page, entries = []) =>
  page.evaluate(async (entries) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("hanoi-lab:marking"));
    const store = database.transaction("piles", "readwrite").objectStore("piles");
    for (const [key, value] of entries) store.put(value, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
    return keys.map((key, index) => [key, values[index]]);
  }, entries);

async function markClassZip(page) {
  await saveData(page);
  await page.goto("#/code?mode=python");
  await page.locator(".cm-content").fill("# my own");
  await page.goto(MARKING);
  await hurryEndless(page);
  const files = {
    ...Object.fromEntries(HOMEWORK.map(([code], index) => [`${index}.py`, code])),
    "10 endless.py": ENDLESS.python,
    "11 vandal.py": `import builtins, math\n${RIGHT}builtins.int = math.floor = None`,
    "12 张三.py": `import math\nmath.floor(1)\n${SWAPPED}`,
    "13.js": JS,
    "14 output.txt": "2 disks\r\nA -> B\r\nA -> C\r\nB -> C\r\n",
    "15.exe": "MZ\0",
    "=1+<b>.py": "pass",
  };
  await give(page, { "class.zip": zipOf(files) });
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
  await expect(row(page, "13.js").getByRole("cell")).toHaveText(["Optimal", "Disks: 1–8", "Yes", "", ""]);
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
}

async function markSchoolZips(page) {
  await page.goto(MARKING);
  await press(page, "Clear", /^Yes/);
  await expect(invitation(page)).toBeVisible();
  const cases = JSON.parse(readFileSync("fixtures/zips/expected.json", "utf8"));
  await page.locator("input[name=work]").setInputFiles(cases.map(({ file }) => `fixtures/zips/${file}`));
  await verdicts(page, cases.flatMap(({ rows }) => rows).length);
  for (const { file, rows } of cases)
    for (const [name, verdict] of rows)
      await expect(
        row(page, file)
          .filter({ hasText: name })
          .and(page.locator(`[data-verdict=${verdict}]`)),
      ).toHaveCount(rows.filter(([other]) => other === name).length);
  await expect(row(page, "damaged.py")).toContainText("damaged inside its zip");
  await expect(row(page, "locked.py")).toContainText("protected by a password");
  await page.goto(`${MARKING}&lang=zh`);
  await expect(row(page, "locked.py").locator(".mark")).toHaveText("读不懂");
  await expect(page.locator("[data-finding=unreadable] summary")).toHaveText("3读不懂");
}

// In one page, which starts Python once.
test("zips of Python are marked", async ({ page }) => {
  test.setTimeout(400_000);
  await test.step("a class's is grouped, exported and replayed, and a bad file spoils only its row", () =>
    markClassZip(page));
  await test.step("school computers' give the expected rows, and an unreadable one says why", () =>
    markSchoolZips(page));
});

test("Stop keeps what is marked, the rest can be run, and another task marks all again", async ({ page }) => {
  await page.goto(MARKING);
  await give(page, { "a.js": JS, "b.js": ENDLESS.javascript, "c.js": FIB });
  await verdicts(page, 1);
  await press(page, "Stop");
  await expect(page.getByText("1 of 3 files marked")).toContainText("Stopped");
  await hurryEndless(page);
  await press(page, "Run the rest");
  expect(await verdicts(page, 3)).toEqual(["optimal", "error", "ran"]);
  await press(page, "Clear", /^Yes/);
  await give(page, { "a.js": JS, "c.js": FIB });
  await page.getByRole("combobox", { name: "Task" }).selectOption("fib");
  await expect(row(page, "c.js")).toHaveAttribute("data-verdict", "passed");
  await expect(row(page, "a.js")).toContainText("we found no function");
});

test("a folder is taken with its paths, output is right only once its size is known, and too many files are refused", async ({
  page,
}, info) => {
  for (const [name, list] of [
    ["ann", "AB AC BC"],
    ["bo", "AC AB CB AC BA BC AC"],
  ]) {
    mkdirSync(info.outputPath("class", name), { recursive: true });
    writeFileSync(info.outputPath("class", name, "out.txt"), list);
  }
  await page.goto(MARKING);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a folder")]);
  await chooser.setFiles(info.outputPath("class"));
  expect(await verdicts(page, 2)).toEqual(["unreadable", "unreadable"]);
  await expect(page.getByText("How many disks did you ask for? 2 files")).toBeVisible();
  await page.getByLabel("Disks in printed output").fill("3");
  await page.keyboard.press("Enter");
  await expect(row(page, "class/ann/out.txt")).toHaveAttribute("data-verdict", "incomplete");

  await give(page, Object.fromEntries(Array.from({ length: 499 }, (_, index) => [`${index}.py`, ""])));
  await expect(page.getByRole("alert")).toContainText("500 files");
  expect(await verdicts(page, 2)).toEqual(["incomplete", "optimal"]);
  await press(page, "Replay class/ann/out.txt");
  await expect(page.locator("section[data-verdict]")).toHaveAttribute("data-verdict", "incomplete");
});

test("a dropped folder's environment is counted and listed, and the pupil's file in it is marked", async ({
  page,
}, info) => {
  const packages = Array.from({ length: 600 }, (_, index) => `env/lib/site-packages/${index}.py`);
  for (const name of [...packages, "env/pyvenv.cfg", "env/ann.js", ".bo.js", ".git/HEAD"]) {
    mkdirSync(dirname(info.outputPath("class", name)), { recursive: true });
    writeFileSync(info.outputPath("class", name), JS);
  }
  await page.goto(MARKING);
  await expect(invitation(page)).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("class")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  expect(await verdicts(page, 2)).toEqual(["optimal", "optimal"]);
  await expect(names(page)).toHaveText(["class/.bo.js", "class/env/ann.js"]);
  await page.reload();
  await page.getByText("602 files left out").click();
  await page.getByText("Python environment").click();
  const listed = page.getByRole("list", { name: "class/env/" }).locator("li");
  await expect(listed).toHaveCount(601);
  expect(await listed.allTextContents()).toContain("lib/site-packages/599.py");
  await expectAccessible(page);
});

test("the table outlasts the tab, with its task and its replays, until it is cleared", async ({
  page,
  context,
}) => {
  await page.goto(`${MARKING}&task=hanoi&rules=adjacent&disks=2`);
  await give(page, { "a.js": JS, "b.txt": "AB BC", "c.exe": "MZ" });
  expect(await verdicts(page, 3)).toEqual(["illegal", "incomplete", "unreadable"]);
  const table = await page.locator("tbody").innerText();
  await page.close();

  const next = await context.newPage();
  const workers = [];
  next.on("worker", (worker) => workers.push(worker));
  await next.goto(MARKING);
  await verdicts(next, 3);
  expect([await next.locator("tbody").innerText(), workers]).toEqual([table, []]);
  await expect(task(next)).toHaveValue("hanoi-adjacent");
  await expect(next.getByLabel("Disks in printed output")).toHaveValue("2");

  for (const [name, verdict] of [
    ["b.txt", "incomplete"],
    ["a.js", "illegal"],
  ]) {
    await press(next, `Replay ${name}`);
    await next.reload();
    await expect(next.getByRole("heading", { name })).toBeVisible();
    await expect(next.locator("section[data-verdict]")).toHaveAttribute("data-verdict", verdict);
    await next.getByRole("link", { name: "The class" }).click();
  }
  await press(next, "Replay a.js");
  const replay = next.url();
  await next.goto(`${MARKING}&task=fib`);
  await expect(row(next, "a.js")).toContainText("we found no function");

  await press(next, "Clear", /^Yes/);
  await expect.poll(() => stored(next)).toEqual([]);
  await give(next, { "other.js": FIB });
  await verdicts(next, 1);
  await next.goto(replay);
  await expect(next.getByRole("alert")).toContainText("not in your table");
});

test("after a reload, rows that were not marked can go on", async ({ page }) => {
  await page.goto(`${MARKING}&task=fib`);
  await give(page, { "a.js": FIB, "b.js": ENDLESS_FIB, "c.js": FIB });
  await verdicts(page, 1);
  await press(page, "Stop");
  await page.reload();
  await expect(page.getByText("1 of 3 files marked")).toBeVisible();
  await hurryEndless(page);
  await press(page, "Run the rest");
  expect(await verdicts(page, 3)).toEqual(["passed", "failed", "passed"]);
});

test("files in the stored format are marked again where their verdicts are another build's", async ({
  page,
}) => {
  await page.goto(MARKING);
  await expect(invitation(page)).toBeVisible();
  const papers = [
    { path: "a.js", bytes: new TextEncoder().encode(FIB) },
    { path: "b.js", bytes: new Uint8Array(), flaw: "password" },
  ];
  await stored(page, [
    [["first", "task"], "task=fib"],
    [
      ["first", "drop", "x"],
      { id: "x", order: 1, papers, leftOut: [{ kind: "cache", folder: "", paths: ["a.pyc"] }] },
    ],
    [["first", "drop", "y"], { of: "a later version" }],
    [["first", "mark", "x-0"], { basis: "production 0 task=fib", words: { en: { verdict: "failed" } } }],
  ]);
  await page.reload();
  expect(await verdicts(page, 2)).toEqual(["passed", "unreadable"]);
  await expect(page.getByText("1 file left out")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("cannot be read by this version");
  expect(await stored(page)).toContainEqual([["first", "drop", "y"], { of: "a later version" }]);
});

test("two tabs share a table, and Clear in one ends the marking and the replay in the others", async ({
  page,
  context,
}) => {
  await page.goto(MARKING);
  const other = await openTab(context);
  await Promise.all([give(page, { "a.js": FIB }), give(other, { "a.js": FIB })]);
  for (const tab of [page, other]) await expect(names(tab)).toHaveText(["a.js", "a.js (2)"]);

  await press(page, "Replay a.js");
  const replay = await openTab(context, page.url());
  await expect(replay.getByRole("heading", { name: "a.js" })).toBeVisible();
  await task(other).selectOption("fib");
  await expect(other.locator("tr[data-verdict=passed]")).toHaveCount(2);
  await page.goBack();
  await expect(page.locator("tr[data-verdict=passed]")).toHaveCount(2);
  await expect(task(page)).toHaveValue("fib");

  await give(other, { "b.js": ENDLESS_FIB, "c.js": ENDLESS_FIB });
  await expect(names(page)).toHaveCount(4);
  await expect.poll(() => other.workers().length).toBeGreaterThan(0);
  await press(page, "Clear", /^Yes/);
  await expect(invitation(other)).toBeVisible();
  await expect.poll(() => other.workers().length).toBe(0);
  await expect(replay.getByRole("alert")).toContainText("not in your table");
  expect(await stored(page)).toEqual([]);
});

test("files that are still being read when the table is cleared do not bring it back", async ({
  page,
  context,
}) => {
  await page.goto(MARKING);
  await give(page, { "a.txt": "AC" });
  await verdicts(page, 1);
  const other = await openTab(context);
  await verdicts(other, 1);
  const release = await other.evaluateHandle(() => {
    const read = Blob.prototype.arrayBuffer;
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    Blob.prototype.arrayBuffer = function () {
      return held.then(() => read.call(this));
    };
    return release;
  });
  await give(other, { "b.txt": "AC" });
  await expect(other.getByText("Reading the files")).toBeVisible();
  await press(page, "Clear", /^Yes/);
  await expect(invitation(other)).toBeVisible();
  await release.evaluate((call) => call());
  await expect(other.getByText("Reading the files")).toBeHidden();
  expect([await names(other).count(), await stored(other)]).toEqual([0, []]);
});

test("each learner has a table of their own", async ({ page, context }) => {
  await page.goto("licences.txt");
  await page.evaluate(
    (saved) => void Object.assign(localStorage, saved),
    JSON.parse(readFileSync("fixtures/local-storage-learners.json", "utf8")),
  );
  const other = await openTab(context);
  await page.goto(MARKING);
  for (const [index, tab] of [page, other].entries()) {
    await tab.locator(".learner").nth(index).click();
    await give(tab, { [`${index}.txt`]: "AC" });
    await verdicts(tab, 1);
  }
  await expect(names(other)).toHaveText(["1.txt"]);
  await press(other, "Clear", /^Yes/);
  await expect(invitation(other)).toBeVisible();
  await page.reload();
  await expect(names(page)).toHaveText(["0.txt"]);
});

for (const [how, spoil] of Object.entries({
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      request.onsuccess = () => this.transaction.abort();
      return request;
    };
  },
}))
  test(`where storage is ${how}, the table works from memory and says so`, async ({ page, context }) => {
    await context.addInitScript(spoil);
    await page.goto(MARKING);
    await give(page, { "a.js": JS });
    await give(page, { "b.js": FIB });
    expect(await verdicts(page, 2)).toEqual(["optimal", "ran"]);
    await expect(page.getByRole("alert")).toContainText("could not be saved");
    await press(page, "Replay a.js");
    await expect(page.locator("section[data-verdict]")).toHaveAttribute("data-verdict", "optimal");
    await page.getByRole("link", { name: "The class" }).click();
    await press(page, "Clear", /^Yes/);
    await expect(invitation(page)).toBeVisible();
  });

test("the one file opens a zip with no help from the browser's inflater, and keeps the table", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => delete window.DecompressionStream);
  const address = pathToFileURL("dist/app/hanoi.html") + MARKING;
  await page.goto(address);
  await give(page, { "class.zip": zipOf([[Buffer.from("d5c5c8fd2e6a73", "hex"), JS]]) });
  expect(await verdicts(page, 1)).toEqual(["optimal"]);
  const other = await openTab(context, address);
  await expect(row(other, "张三.js")).toHaveAttribute("data-verdict", "optimal");
  await press(other, "Clear", /^Yes/);
  await expect(invitation(page)).toBeVisible();
});

test("Erase takes the table too, in every window", async ({ page, context }) => {
  await page.goto("#/class?mode=marking");
  await give(page, { "a.txt": "AB AC BC" });
  await verdicts(page, 1);
  const other = await context.newPage();
  await other.goto("#/watch");
  await press(other, "Settings", "Erase", "Yes, erase");
  await verdicts(page, 0);
  await other.goto("#/class?mode=marking");
  await other.reload();
  await expect(other.getByText("Drop the class's files")).toBeVisible();
});
