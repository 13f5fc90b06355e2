import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll, expect, test } from "vitest";
import { expandWildcards } from "./wildcards.ts";

const root = mkdtempSync(join(tmpdir(), "hanoi (wildcards) "));
for (const name of ["a/x.txt", "a b/x.txt", "a/deep/x.txt", "C++.TXT", "C+.txt", "hw (1).txt", "![1]{a,b}"]) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), "");
}
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ["c++*", ["C++.TXT"]],
  ["*(1).txt", ["hw (1).txt"]],
  ["![1]{a,b}*", ["![1]{a,b}"]],
  ["*/x.txt", ["a/x.txt", "a b/x.txt"]],
  ["**/x.txt", ["a/x.txt", "a b/x.txt"]],
  ["a/*", ["a/deep", "a/x.txt"]],
  ["a/../hw*", ["hw (1).txt"]],
  ["nowhere/*", ["nowhere/*"]],
])("%s stands for %j, under an absolute or a relative path", async (name, files) => {
  for (const folder of [root, relative(".", root)])
    expect(await expandWildcards(`${folder}/${name}`)).toEqual(files.map((file) => join(folder, file)));
});
