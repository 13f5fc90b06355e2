import { expect, test } from "vitest";
import { contentOf } from "./kinds.ts";

test.each([
  ["A.PY", "print(1)", "python"],
  ["a.py.txt", "print(1)", "python"],
  ["张三.txt", "# 作业\r\ndef hanoi(n):\r\n", "python"],
  ["a", "const go = (n) => n", "javascript"],
  ["a.mjs", "f()", "javascript"],
  ["a.py", "\r\n", "empty"],
  ["a.out.txt", "A -> C", "output"],
  ["a.java", "class A {}", "other-language"],
  ["a.CPP", "int main() {}", "cpp"],
  ["a.txt", "#include<stdio.h>\nvoid main() {}", "c"],
  ["b.txt", "#include <stdio.h>\n#include <iostream>", "cpp"],
  ["a.rar", "Rar!", "other-archive"],
  ["a.docx", "PK", "not-text"],
  ["a.py", "\0\0\0\0\x01", "not-text"],
])("%s is taken for what it is", async (path, text, kind) => {
  const content = await contentOf({ path, bytes: Buffer.from(text) });
  expect(content.trouble ?? content.kind).toBe(kind);
});

test("a program is the same in each encoding and line end that editors save", async () => {
  const text = "# 汉诺塔\nprint(1)\n";
  const crlf = text.replaceAll("\n", "\r\n");
  const gbk = Buffer.concat([
    Buffer.from("# "),
    Buffer.from("babac5b5cbfe", "hex"),
    Buffer.from("\r\nprint(1)\r\n"),
  ]);
  for (const bytes of [
    gbk,
    Buffer.from(`\ufeff${crlf}`),
    Buffer.from(`\ufeff${crlf}`, "utf16le"),
    Buffer.from(text.replaceAll("\n", "\r")),
  ])
    expect(await contentOf({ path: "a.py", bytes })).toEqual({ kind: "python", text });
});
