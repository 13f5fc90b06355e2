import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { takeIn } from "./intake.ts";
import { contentOf } from "./kinds.ts";

const MB = 2 ** 20;
const given = (path, content = "x") => ({ path, file: new Blob([content]) });
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );
const paths = async (...files) =>
  (await takeIn(files, [])).value.map(({ path, flaw }) => (flaw ? `${path}: ${flaw}` : path));

/** Writes other bytes in the place of each run of `from`. */
function patched(bytes, from, to) {
  const buffer = Buffer.from(bytes);
  for (let at = buffer.indexOf(from); at >= 0; at = buffer.indexOf(from, at + 1)) buffer.set(to, at);
  return buffer;
}

test("a zip's files come in their natural order, without the clutter, and with each pupil's own zip", async () => {
  const files = {
    "3/10.py": "",
    "3/9.py": "",
    "__MACOSX/3/._9.py": "",
    "3/.DS_Store": "",
    "3/": "",
    "3/__pycache__/a.pyc": "",
    "3/bo.ZIP": zip({ "a.py": "" }),
  };
  expect(await paths(given("class.zip", zip(files)))).toEqual(["3/9.py", "3/10.py", "3/bo.ZIP/a.py"]);
  expect(await paths(given("a.zip", zip({ "h.py": "" })), given("b.zip", zip({ "h.py": "" })))).toEqual([
    "a.zip/h.py",
    "b.zip/h.py",
  ]);
});

test("names in a zip from Chinese Windows, or from macOS, stay Chinese", async () => {
  const gbk = patched(zip({ "QQQQ.py": "" }), "QQQQ", [0xd5, 0xc5, 0xc8, 0xfd]);
  const unmarked = patched(zip({ "QQQQQQ.py": "" }), "QQQQQQ", strToU8("张三"));
  for (const bytes of [gbk, unmarked, zip({ "张三.py": "" })])
    expect(await paths(given("a.zip", bytes))).toEqual(["张三.py"]);
});

test("a damaged zip, one that lies about its size, and a file that is too large spoil only their own rows", async () => {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(4 * MB);
  const liar = patched(zip({ "a.txt": new Uint8Array(4 * MB) }), size, [9, 0, 0, 0]);
  expect(
    await paths(
      given("a.py"),
      given("b.zip", "PK nonsense"),
      given("c.zip", liar),
      given("d.txt", new Uint8Array(6 * MB)),
      { path: "e.py" },
    ),
  ).toEqual(["a.py", "b.zip: bad-archive", "c.zip: bad-archive", "d.txt: too-large", "e.py: gone"]);
});

test("past the limit on files or on their unpacked size, nothing is taken", async () => {
  const many = (count) => Array.from({ length: count }, (_, index) => given(`${index}.py`));
  const held = (await takeIn(many(500), [])).value;
  expect(held).toHaveLength(500);
  const crowd = zip(Object.fromEntries(many(501).map(({ path }) => [path, ""])));
  const bomb = zip(Object.fromEntries(many(13).map(({ path }) => [path, new Uint8Array(4 * MB)])));
  const refusals = await Promise.all([
    takeIn(many(501), []),
    takeIn(many(1), held),
    takeIn([given("a.zip", crowd)], []),
    takeIn([given("a.zip", bomb)], []),
    takeIn([given("a.zip", zip({ "b.zip": bomb }))], []),
    takeIn([given(".DS_Store")], []),
  ]);
  expect(refusals.map(({ error }) => error)).toEqual([
    "too-many",
    "too-many",
    "too-many",
    "too-large",
    "too-large",
    "empty",
  ]);
});

test.each([
  ["A.PY", "print(1)", "python"],
  ["a.py.txt", "print(1)", "python"],
  ["张三.txt", "# 作业\r\ndef hanoi(n):\r\n", "python"],
  ["a", "const go = (n) => n", "javascript"],
  ["a.mjs", "f()", "javascript"],
  ["a.py", "\r\n", "empty"],
  ["a.out.txt", "A -> C", "output"],
  ["a.cpp", "int main() {}", "other-language"],
  ["a.rar", "Rar!", "bad-archive"],
  ["a.docx", "PK", "not-text"],
  ["a.py", "\0\0\0\0\x01", "not-text"],
])("%s is taken for what it is", async (path, text, kind) => {
  const content = await contentOf({ path, bytes: strToU8(text) });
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
