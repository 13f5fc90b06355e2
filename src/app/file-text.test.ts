import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { gbk, SAVED_AS, western } from "../../e2e/support/encodings.ts";
import { encodingOf, textOf } from "./file-text.ts";

test.each([
  "",
  "print(1)\n",
  "def 移动(层数, 起点, 终点):\n    print(起点, '→', 终点)\n",
  "print(a，b)\n",
  "# -*- coding: utf-8 -*-\nprint('盘')\n",
  'const départ = "A";\nconsole.log("déplacé\\n", départ);\n',
  "# Größe\nprint('groß ')\n",
  `${"x = 1\n".repeat(5000)}# 完成\n`,
  '{"app":"hanoi-lab","name":"小明"}',
])("a file comes back as it was written: %#", async (text) => {
  for (const { encoding, save } of SAVED_AS) {
    const bytes = save(text);
    if (bytes) expect(await textOf(bytes), encoding).toBe(text);
  }
});

test("binary data is no text", async () => {
  const numbers = new Uint8Array(Int32Array.of(1, 2, 3, 4).buffer);
  for (const bytes of [gzipSync("print(1)"), numbers, new Uint8Array(100)])
    expect(await textOf(bytes)).toBeUndefined();
});

test("a file's start may end in mid-character", async () => {
  for (const bytes of [Buffer.from("# 汉诺塔"), gbk("# 汉诺塔")])
    expect(await textOf(bytes.subarray(0, -1))).toMatch(/^# 汉诺/);
});

test("a zip's names are judged together, since one alone can be valid in two encodings", async () => {
  const names = [...Array.from({ length: 9 }, (_, task) => `郑伟/${task}.py`), "张三/1.py"].join("\n");
  expect(await encodingOf(gbk(names))).toBe("gbk");
  expect(await encodingOf(Buffer.from(names))).toBe("utf-8");
  expect(await encodingOf(western("René.py\nJürgen.py"))).toBe("windows-1252");
});
