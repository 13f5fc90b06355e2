// Writes fixtures/native/expected.json: what each program there prints under gcc or g++, and how it recurses.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FOLDER = "fixtures/native";

/** Tells how often each function was called that ran inside itself. */
const COUNTER = `#include <stdio.h>
static struct { void *function; int open, calls, recursed; } all[99], *one;
static void find(void *function) { for (one = all; one->function && one->function != function; one++); one->function = function; }
void __cyg_profile_func_enter(void *function, void *site) { find(function); one->calls++; one->recursed |= one->open++; }
void __cyg_profile_func_exit(void *function, void *site) { find(function); one->open--; }
__attribute__((destructor)) static void tell(void) { for (one = all; one->function; one++) if (one->recursed) fprintf(stderr, "%d ", one->calls); }
`;

const scratch = mkdtempSync(join(tmpdir(), "hanoi-gcc-"));
const [counter, program] = [join(scratch, "counter.o"), join(scratch, "program")];
execFileSync("gcc", ["-c", "-xc", "-", "-o", counter], { input: COUNTER });

const expected = readdirSync(FOLDER)
  .filter((file) => /\.c(?:pp)?$/.test(file))
  .map((file) => {
    const flags = [
      "-w",
      "-std=gnu++14",
      "-finstrument-functions",
      "-finstrument-functions-exclude-file-list=/usr/",
    ];
    execFileSync(file.endsWith(".c") ? "gcc" : "g++", [
      ...flags,
      `${FOLDER}/${file}`,
      counter,
      "-lm",
      "-o",
      program,
    ]);
    const input = [...readFileSync(`${FOLDER}/${file}`, "utf8").matchAll(/^\/\/ input: (.*)/gm)].map(
      ([, line]) => line,
    );
    const { stdout, stderr } = spawnSync(program, {
      input: input.map((line) => `${line}\n`).join(""),
      encoding: "utf8",
    });
    return {
      file,
      input,
      prints: stdout,
      calls: stderr
        .trim()
        .split(" ")
        .map(Number)
        .sort((one, other) => one - other),
    };
  });
rmSync(scratch, { recursive: true });
writeFileSync(`${FOLDER}/expected.json`, `[\n${expected.map((one) => JSON.stringify(one)).join(",\n")}\n]\n`);
