// Each language in its real worker. A language's tests share one page, since starting Python is most of a test.
import { test } from "@playwright/test";
import { button, expect, expectAccessible, faultsIn, press } from "./support/app.ts";
import {
  calls,
  editor,
  expectPass,
  expectVerdict,
  picker,
  present,
  printed,
  result,
  run,
  stack,
} from "./support/code.ts";
import { host } from "./support/host.ts";
import { CORRECT, MISTAKEN } from "./support/programs.ts";
import { beforeWorkers, ENDLESS, hurryEndless } from "./support/workers.ts";

// Marking is tested in src/marking. These are the limits that need a real worker to end them.
const LIMITED = {
  python: [
    [ENDLESS.python, "5 seconds", "This loop does not end"],
    ['hog = []\nwhile True: hog.append("x" * 10 ** 7)', "256 MB"],
    ['while True:\n    try: print("again " * 20)\n    except: pass', "3,000,000 characters"],
  ],
  javascript: [
    [ENDLESS.javascript, "5 seconds", "This loop does not end"],
    ["const hog = []; for (;;) hog.push(new Array(1e6).fill(1));", "256 MB"],
    ['for (;;) try { console.log("x") } catch {}', "100,000 prints"],
    ["const calls = [() => calls[0]()]; calls[0]();", "1,000 calls deep"],
  ],
};

const FIB = {
  python:
    'def fib(n):\n    if n < 2:\n        print("base", n)\n        return n\n    first = fib(n - 1)\n    return first + fib(n - 2)\nprint(fib(4))',
  javascript:
    'function fib(n) {\n  if (n < 2) {\n    console.log("base", n);\n    return n; }\n  const first = fib(n - 1);\n  return first + fib(n - 2); }\nconsole.log(fib(4));',
};

const WAYS_OUT = [
  ...["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource", "FontFace"],
  ...["importScripts", "Worker", "BroadcastChannel", "indexedDB", "caches", "postMessage", "eval"],
];

/** Runs in a worker. Just before a program that says "probe", it tells what JavaScript could still do there. */
function tellWaysOut(names) {
  const makers = [() => {}, async () => {}, function* () {}, async function* () {}];
  function makesCode(maker) {
    try {
      return Boolean(maker(""));
    } catch {
      return false;
    }
  }
  addEventListener("message", ({ data }) => {
    if (!JSON.stringify(data).includes("probe")) return;
    const open = [
      ...names.filter((name) => name in self),
      ...[Function, ...makers.map((one) => one.constructor)].filter(makesCode).map(({ name }) => name),
      ...(navigator.storage ? ["storage"] : []),
    ];
    console.log(`ways out: ${open.join(" ") || "none"}`);
  });
}

let [site, page, faults, language] = [];
const [reached, told] = [[], new Set()];

/** Goes by way of Play, which ends the workers and leaves the engine loaded. */
async function open(params = "") {
  await page.goto(`${site.url}#/play`);
  await expect(button(page, "Solve")).toBeVisible();
  await page.goto(`${site.url}#/code?mode=${language}&${params}`);
}

function shareOnePage(name) {
  test.describe.configure({ mode: "default", timeout: 240_000 });
  test.beforeAll(async ({ browser }) => {
    language = name;
    // A host that tells what reaches it. The page's policy refuses any other, whatever a worker does.
    site = await host("dist/app");
    site.intercept = ({ url, headers }) =>
      void ((url.includes("probe") || headers.upgrade) && reached.push(url));
    page = await browser.newPage();
    faults = faultsIn(page.context(), site.url);
    page.on("console", (line) => line.text().startsWith("ways out") && told.add(line.text()));
    await page.goto(site.url);
    await hurryEndless(page);
    await beforeWorkers(page, tellWaysOut, WAYS_OUT);
  });
  test.afterEach(() => expect(faults).toEqual([]));
  test.afterAll(async () => {
    await page.close();
    site.close();
  });
}

function testsOfEachLanguage() {
  test("a mistake and an error reach the screen", async () => {
    await open();
    await run(page, MISTAKEN[language]["first call swapped"][0]);
    await expectVerdict(page, "illegal", "has 2 disks", "swapped in the first call", "Line 3");
    await expect(page.locator(".faulty")).toContainText("hanoi(n - 1");
    await run(page, MISTAKEN[language]["misspelt name"][0]);
    await expectVerdict(page, "error", "Line 4", "not defined");
  });

  test("each limit ends the run with its name, Stop works, and the next run is clean", async () => {
    await open();
    for (const [code, ...words] of LIMITED[language]) {
      await run(page, code);
      await expectVerdict(page, "error", ...words);
    }
    // The space keeps its clock true.
    await editor(page).fill(`${ENDLESS[language]} `);
    await press(page, "Run");
    await expect(page.getByText("Running…")).toBeVisible({ timeout: 60_000 });
    await press(page, "Stop");
    await expect(page.getByText("Stopped.")).toBeVisible();
    await expectPass(page);
  });

  test("14 disks pass, printed and in lists", async () => {
    await open("disks=14");
    const inLists = language === "python" ? "copies each disk before it deletes it" : "three arrays";
    for (const name of ["homework", inLists]) {
      await run(page, CORRECT[language][name]);
      await expectVerdict(page, "optimal", "14 disks in 16,383 moves");
    }
  });

  test("the tree, the stack, the editor and the output follow one cursor", async () => {
    await open("task=free");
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
    await press(page, "Next", "Next", "Next", "Play");
    await expect(printed(page)).toContainText("base 1");
    await press(page, "Pause");
  });
}

test.describe("javascript", () => {
  shareOnePage("javascript");
  testsOfEachLanguage();

  test("a program reaches no network, page or saved data", async () => {
    await open();
    await run(
      page,
      "console.log(typeof fetch, typeof localStorage, typeof XMLHttpRequest, typeof postMessage, '<b>x</b>')",
    );
    await expect(page.locator(".printed")).toHaveText("undefined undefined undefined undefined <b>x</b>");
  });
});

test.describe("python", () => {
  shareOnePage("python");

  test("a program reaches no network, page or saved data", async () => {
    await open();
    // Each attempt prints why it failed, so that a slip in the attempt cannot pass for a closed way.
    await run(
      page,
      `def attempt(way):
    try: way(); print("open")
    except BaseException as error: print("refused" if "cannot run JavaScript" in str(error) else type(error).__name__)
send = next(cell.cell_contents for cell in move.__closure__ if hasattr(cell.cell_contents, "send")).send
attempt(lambda: __import__("js"))
attempt(lambda: __import__("pyodide_js"))
attempt(lambda: send.constructor("return import('${site.url}probe')")())
attempt(lambda: __import__("urllib.request").request.urlopen("${site.url}probe"))
__import__("builtins").int = None`,
    );
    expect
      .soft(await page.locator(".printed").innerText())
      .toMatch(/^ModuleNotFoundError\s+ModuleNotFoundError\s+refused\s+URLError\s*$/);
    await run(page, CORRECT.python.homework);
    await expectVerdict(page, "optimal");
    expect({ reached, told: [...told] }).toEqual({ reached: [], told: ["ways out: none"] });
  });

  testsOfEachLanguage();

  test("after a program that writes a file, a clean Python is started unasked", async () => {
    await open("task=free");
    let workers = 0;
    page.on("worker", () => workers++);
    await run(page, "import math\nmath.pi = 3\nopen('left.txt', 'w')");
    await expect.poll(() => workers).toBe(2);
    await run(page, "import math\nprint(math.pi)\nmath.pi = 4");
    await expect(printed(page)).toContainText("3.14");
    // That program changed only Python's memory, so its worker is put back and used again.
    await run(page, 'print(2 * __import__("math").pi)');
    await expect(printed(page)).toContainText("6.28");
    expect(workers).toBe(3);
  });

  // Last, since its reload loses the engine.
  test("an exercise goes from hints and a failed try to a pass, and all of it is kept", async () => {
    await open("task=moves");
    await expect(button(page, "Hint")).toBeVisible();
    await expect(button(page, "Solution")).toHaveCount(0);
    await press(page, "Hint");
    await expect(page.locator(".hints li")).toHaveCount(1);
    await press(page, "Another hint");
    await expect(page.locator(".hints li")).toHaveCount(2);

    await run(page, "def moves(n):\n    if n == 0: return 0\n    2 * moves(n - 1) + 1");
    await expectVerdict(page, "failed", "moves(1)", "expected 1, got None", "A return is missing");
    await expect(page.locator(".faulty")).toContainText("2 * moves");
    await expect(page.locator("[data-call]")).toHaveCount(2);
    await expectAccessible(page);

    const ticks = async () => (await picker(page).textContent()).split("✓").length;
    const before = await ticks();
    await press(page, "Solution");
    await run(page);
    await expectVerdict(page, "passed");
    expect(await ticks()).toBe(before);
    await expect(picker(page)).not.toContainText("Count the moves ✓");
    await press(page, "Mine");
    await run(page, "moves = lambda n: n and 2 * moves(n - 1) + 1");
    await expectVerdict(page, "passed", "base case");
    await expect(result(page).getByRole("img", { name: /How calls and depth grow/ })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Next task" }).click();
    await expect(editor(page)).toContainText("def factorial");
    await expect(result(page).or(button(page, "Solution"))).toHaveCount(0);
    await page.reload();
    await picker(page).selectOption("moves");
    await expect(editor(page)).toContainText("lambda");
    await expect(picker(page)).toContainText("Count the moves ✓");
  });
});
