import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import TRANSCRIPTS from "../../fixtures/released/command.json" with { type: "json" };
import { hanoi, MAIN, serving } from "../support/command.ts";
import { REPORTS } from "./reports.ts";

const cwd = mkdtempSync(join(tmpdir(), "hanoi-released-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "good.txt"), "A -> B\nA -> C\nB -> C\n");
writeFileSync(join(cwd, "short.txt"), "A -> B\nA -> C\n");
const run = (line, input) => hanoi(line.split(" "), { cwd, input });

test("the package's command and files are where they were", () => {
  const require = createRequire(import.meta.url);
  const { bin, version } = require("hanoi-lab/package.json");
  expect(resolve(bin.hanoi)).toBe(MAIN);
  for (const name of ["element", "element/react", "element/vue", "dist/hanoi-tower.js"])
    expect(require.resolve(`hanoi-lab/${name}`)).toBe(resolve("dist/hanoi-tower.js"));
  expect(run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage: hanoi") });
});

test.each([
  ["solve", "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"],
  ["solve 2 --from b --to A --format text", "B -> C\nB -> A\nC -> A\n"],
  ["solve --from CCA --to AAC --count", "5\n"],
  ["solve 64 --count", "18446744073709551615\n"],
  ["solve 2 --format csv", "step,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n"],
  [
    "solve 64 --skip 9223372036854775807 --limit 1 --format jsonl",
    '{"step":"9223372036854775808","disk":64,"from":"A","to":"C"}\n',
  ],
  [
    "solve 3 --skip 2 --limit 2 --format outline",
    "1 Move 2 disks from A to B:\n  1.3 Move disk 1 from C to B\n2 Move disk 3 from A to C\n",
  ],
])("hanoi %s", (line, stdout) => {
  expect(run(line)).toEqual({ status: 0, stdout, stderr: "" });
});

test.each(TRANSCRIPTS)(
  "hanoi $line on $input prints what the release did",
  ({ line, input, status, stdout }) => {
    const ran = run(line, input);
    expect(ran.status).toBe(status);
    // A report may gain fields.
    if (line.includes("--json")) expect(JSON.parse(ran.stdout)).toMatchObject(JSON.parse(stdout[0]));
    else expect(ran.stdout.split("\n")).toEqual(stdout);
  },
);

test.each(REPORTS)("hanoi check --json on $text with $options", ({ text, options = {}, status, report }) => {
  const flags = Object.entries(options).map(([name, value]) => ` --${name} ${value}`);
  const ran = run(`check --json${flags.join("")}`, text);
  expect(ran.status).toBe(status);
  expect(JSON.parse(ran.stdout)).toMatchObject({ ...report, file: "-", message: expect.any(String) });
});

test("check starts with the verdict for one list, and gives a row each for several", () => {
  const summary = "2 disks in 3 moves, the fewest possible.";
  expect(run("check -", "AB AC BC").stdout.split("\n", 2)).toEqual(["optimal", summary]);
  expect(run("check good.txt").stdout.split("\n", 2)).toEqual(["good.txt: optimal", summary]);
  const { status, stdout } = run("check good.txt short.txt");
  expect([status, ...stdout.split("\n")]).toEqual([
    1,
    `good.txt   optimal     ${summary} [disks: 2, moved]`,
    "short.txt  incomplete  After 2 moves the tower is not finished: 1 more move needed. [disks: 2, moved]",
    "",
  ]);
});

test("check --json gives a line a file, also for one that cannot be opened, and the highest status", () => {
  const { status, stdout } = run("check --json none.txt good.txt");
  expect([
    status,
    ...stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ]).toMatchObject([
    2,
    { file: "none.txt", verdict: "unreadable", problem: { cause: "cannot-open" } },
    { file: "good.txt", verdict: "optimal" },
  ]);
});

test("export replaces a file only with --force", () => {
  const content = () => readFileSync(join(cwd, "app.html"), "utf8");
  expect(run("export app.html").status).toBe(0);
  const app = content();
  expect(app).toMatch(/^<!doctype html>/);
  writeFileSync(join(cwd, "app.html"), "mine");
  expect([run("export app.html").status, content()]).toEqual([2, "mine"]);
  expect([run("export app.html --force").status, content() === app]).toEqual([0, true]);
});

test("serve is the default command, and keeps the address that saved progress belongs to", async () => {
  expect(run("serve --help").stdout.replace(/\s+/g, " ")).toMatch(/default: "4264".*default: "127\.0\.0\.1"/);
  await serving(["--port", "0", "--host", "127.0.0.1", "--no-open"], async (url) => {
    for (const file of ["", "hanoi.html", "hanoi-tower.js", "sw.js", "licences.txt"])
      expect((await fetch(url + file)).status, file).toBe(200);
  });
});

test.each(["solve 1001", "solve --colour", "check --disks 0", "export", "serve --port x"])(
  "hanoi %s is wrong usage",
  (line) => {
    expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
  },
);
