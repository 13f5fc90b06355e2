import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import positions from "../fixtures/positions.json";
import { hanoi, MAIN } from "./support/command.ts";
import { textbook } from "./support/oracle.ts";

const folder = mkdtempSync(join(tmpdir(), "hanoi-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
const list = (name) => `fixtures/move-lists/${name}.txt`;

test("solve prints the textbook's moves and nothing else, across its ready blocks", () => {
  const expected = textbook(17).map(([from, to]) => `${from} -> ${to}\n`);
  expect(hanoi(["solve", "17"])).toEqual({ status: 0, stdout: expected.join(""), stderr: "" });
  expect(hanoi(["solve", "0"])).toEqual({ status: 0, stdout: "", stderr: "" });
});

test("--skip reaches the shared moves of 64 disks", () => {
  const far = positions.filter(({ disks, move }) => disks === 64 && move);
  expect(far.length).toBeGreaterThan(0);
  for (const { index, move } of far) {
    const { stdout } = hanoi([
      "solve",
      "64",
      "--skip",
      String(BigInt(index) - 1n),
      "--limit",
      "1",
      "--format",
      "jsonl",
    ]);
    expect(JSON.parse(stdout)).toEqual({ step: index, ...move });
  }
});

test("solve ends quietly when its reader goes", async () => {
  const child = spawn(process.execPath, [MAIN, "solve", "64"]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  await once(child.stdout, "readable");
  child.stdout.destroy();
  expect([(await once(child, "close"))[0], stderr]).toEqual([0, ""]);
});

test("at a terminal, millions of lines need --limit", () => {
  const terminal = [
    "--import",
    `data:text/javascript,import tty from "tty"; import m from "module"; tty.isatty = () => true; m.syncBuiltinESMExports()`,
    MAIN,
    "solve",
    "30",
  ];
  const refused = spawnSync(process.execPath, terminal, { encoding: "utf8" });
  expect(refused).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("1,073,741,823 lines, at least 7.52 GB"),
  });
  expect(spawnSync(process.execPath, [...terminal, "--limit", "1"], { encoding: "utf8" }).stdout).toBe(
    "A -> B\n",
  );
});

test.each([
  [["solve", "2.5"], '"2.5"'],
  [["solve", "1001"], "0 to 1000"],
  [["solve", "3", "--skip", "x"], "--skip"],
  [["solve", "3", "--format", "xml"], "xml"],
  [["solve", "3", "--from", "AB"], '"AB"'],
  [["check", "--to", "D"], '"D"'],
  [["slove"], 'no command "slove"'],
])("%j is wrong usage", (args, cause) => {
  expect(hanoi(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("several files give a row each, bad ones included, and the highest status", () => {
  writeFileSync(join(folder, "empty"), "");
  writeFileSync(join(folder, "binary"), Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 0, 0]));
  const files = [
    join(folder, "none"),
    folder,
    join(folder, "empty"),
    join(folder, "binary"),
    list("rod-sentence-utf16"),
  ];
  const { status, stdout } = hanoi(["check", ...files]);
  expect(status).toBe(2);
  expect(stdout.trimEnd().split("\n")).toEqual(
    ["no such file", "a folder", "no text", "binary data", "optimal"].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(hanoi(["check", list("typed-with-detour"), list("german-von-nach")]).status).toBe(0);
});

test("--json gives the documented fields", () => {
  const file = list("swapped-arguments-first-call");
  const { status, stdout } = hanoi(["check", "--json", file]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { file, verdict: "illegal", disks: 3, moves: 7, shortest: "7", firstIllegal: 2 },
  ]);
});

test("a perfect list for one disk fewer says which count it used, and why", () => {
  expect(hanoi(["check", list("missing-base-case-bare-arrows")]).stdout).toContain(
    "Disks: 2, from the disks that moved",
  );
  expect(hanoi(["check", list("missing-base-case-count-in-prompt")]).stdout).toContain(
    "Disks: 4, as the text states",
  );
});

test("control characters in a file or its name never reach the terminal", () => {
  const file = join(folder, "\u009b2Jname");
  writeFileSync(file, "A -> B\u0007\u001b]0;\u0007\nA -> \u009b\u202e\n");
  for (const args of [[file], [file, file], ["--json", file]]) {
    expect(hanoi(["check", ...args]).stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }
});

test.each(["adjacent", "cyclic", "four-pegs"])(
  "check passes what solve prints under %s, and names it otherwise",
  (rules) => {
    for (const format of ["text", "csv", "jsonl"]) {
      const input = hanoi(["solve", "5", "--rules", rules, "--format", format]).stdout;
      const own = hanoi(["check", "--rules", rules, "--json"], { input });
      expect([own.status, JSON.parse(own.stdout)]).toMatchObject([
        0,
        { verdict: "optimal", disks: 5, rules },
      ]);
      expect(hanoi(["check"], { input }).stdout).toContain(`--rules ${rules}`);
    }
  },
);

test("half of the way from end to end passes only with a warning", () => {
  const input = hanoi(["solve", "3", "--rules", "adjacent", "--limit", "13"]).stdout;
  expect(hanoi(["check", "--rules", "adjacent"], { input }).stdout).toContain(
    "went to B, which is the shorter",
  );
  expect(hanoi(["check", "--rules", "adjacent", "--to", "C"], { input }).status).toBe(1);
});

test.each([["solve", "3"], ["check"]])("%s refuses unknown rules, and lists the four", (...args) => {
  const { status, stderr } = hanoi([...args, "--rules", "linear"], { input: "" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("classic, adjacent, cyclic, four-pegs")]);
});

test("check on a program's source points to Marking", () => {
  for (const name of ["three-lists.py", "three-arrays.js"])
    expect(hanoi(["check", `fixtures/marking/programs/${name}`]).stdout).toContain("#/class?mode=marking");
});
