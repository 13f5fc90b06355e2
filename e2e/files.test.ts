// How the command treats the files that it is given.
import { spawnSync } from "node:child_process";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { hanoi, MAIN } from "./support/command.ts";

let cwd: string;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "hanoi-files-"));
});
afterEach(() => rmSync(cwd, { recursive: true }));

test("check expands wildcards that no shell did", () => {
  mkdirSync(join(cwd, "4班 [a]"));
  for (const name of [
    "b.txt",
    "a.TXT",
    "ab.txt",
    ".hidden.txt",
    "a_txt",
    "4班 [a]/张三.txt",
    "what?",
    "whats",
  ])
    writeFileSync(join(cwd, name), "A -> C");
  const checked = (...names) =>
    hanoi(["check", "--json", ...names], { cwd })
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line).file);
  expect(checked("*.txt")).toEqual(["a.TXT", "ab.txt", "b.txt"]);
  expect(checked("?.txt", "what?")).toEqual(["a.TXT", "b.txt", "what?"]);
  expect(checked("4班 [a]/*", "*]/??.txt", join(cwd, "*/张三.txt"))).toEqual([
    "4班 [a]/张三.txt",
    "4班 [a]/张三.txt",
    join(cwd, "4班 [a]/张三.txt"),
  ]);
  expect(hanoi(["check", "*.csv"], { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("no such file"),
  });
});

test("an export that fails half way leaves the old file whole, and no new one", () => {
  writeFileSync(join(cwd, "old.html"), "precious");
  for (const args of [["old.html", "--force"], ["new.html", "--force"], ["new.html"]]) {
    const limited = ["-c", 'ulimit -f 100; exec "$@"', "-", process.execPath, MAIN, "export", ...args];
    expect(spawnSync("bash", limited, { cwd, encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`cannot write ${args[0]}`),
    });
    expect([readdirSync(cwd), readFileSync(join(cwd, "old.html"), "utf8")]).toEqual([
      ["old.html"],
      "precious",
    ]);
  }
});

test("export --force writes through a link, and keeps a private file private", () => {
  writeFileSync(join(cwd, "real.html"), "old", { mode: 0o600 });
  symlinkSync("real.html", join(cwd, "link.html"));
  expect(hanoi(["export", "link.html", "--force"], { cwd }).status).toBe(0);
  const { size, mode } = lstatSync(join(cwd, "real.html"));
  expect([size, mode & 0o777]).toEqual([lstatSync("dist/app/hanoi.html").size, 0o600]);
});
