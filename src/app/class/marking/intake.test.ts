import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { afterEach, describe, expect, test, vi } from "vitest";
import { unicodePath, zipOf } from "../../../../e2e/support/zip.ts";
import { papersIn } from "../../marking-pile.ts";
import { takeIn } from "./intake.ts";

const MB = 2 ** 20;
const PROGRAM = "def hanoi(n, a, b, c):\n    pass\n".repeat(4);
const given = (path, content = "x") => ({ path, open: async () => new Blob([content]) });
const hex = (name, rest = ".py") => Buffer.concat([Buffer.from(name, "hex"), Buffer.from(rest)]);
const many = (count, name = (index) => `${index}.py`) =>
  Array.from({ length: count }, (_, index) => name(index));
const zipWith = (names) => zipOf(names.map((name) => [name]));

const rowsOf = ({ papers }) =>
  papersIn([{ id: "a", papers }]).map(({ name, paper: { flaw } }) => (flaw ? `${name}: ${flaw}` : name));
const taken = async (...files) => (await takeIn(files, [])).value;
const rows = async (...files) => rowsOf(await taken(...files));
const rowsIn = (entries) => rows(given("class.zip", zipOf(entries)));

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["names-in-gbk.zip", ["谢强.py", "郑伟.py", "作业一.py"]],
  ["names-flagged-utf8.zip", ["Größe.py"]],
  ["one-byte-damaged.zip", ["damaged.py: damaged", "whole.py"]],
  ["easily-lost.zip", ["07.zip: empty-archive", "twice.py", "twice.py (2)", "venv/08.py"]],
  ["with-a-password.zip", ["locked.py: password"]],
])("%s has a row for each file", async (name, expected) => {
  expect(await rows(given(name, readFileSync(`fixtures/zips/${name}`)))).toEqual(expected);
});

test("a zip's files come in their natural order, and with each pupil's own zip", async () => {
  const files = { "3/10.py": "", "3/9.py": "", "3/": "", "3/bo.ZIP": zipOf({ "a.py": "" }) };
  expect(await rowsIn(files)).toEqual(["3/9.py", "3/10.py", "3/bo.ZIP/a.py"]);
  const own = zipOf({ "h.py": "" });
  expect(await rows(given("a.zip", own), given("b.zip", own))).toEqual(["a.zip/h.py", "b.zip/h.py"]);
  expect(await rows(given("ann/a.zip", own))).toEqual(["ann/a.zip/h.py"]);
});

test("files of one name keep their own bytes and get names of their own, at any depth", async () => {
  const inner = (first, second) =>
    zipOf([
      ["a/h.py", first],
      ["a\\h.py", second],
    ]);
  const zip = zipOf([
    ["7.zip", inner("1", "2")],
    ["7.zip", inner("3", "4")],
    ["7.zip/a/h.py (2)", "5"],
  ]);
  const { papers } = await taken(given("class.zip", zip));
  expect(papers.map(({ bytes }) => Buffer.from(bytes)).join("")).toBe("12345");
  expect(new Set(rowsOf({ papers })).size).toBe(5);
});

describe.each([
  ["a zip", (names) => taken(given("class.zip", zipWith(names)))],
  ["a folder", (names) => taken(...names.map((name) => given(name)))],
])("in %s", (_, take) => {
  test.each(["venv/", "ann/.venv/", "ann/我的环境/", ""])(
    "an environment at '%s' is counted, and the pupil's files in it get rows",
    async (folder) => {
      const tools = [
        ...[
          "pyvenv.cfg",
          ".gitignore",
          "lib64",
          "bin/python3",
          "Scripts/activate.bat",
          "Scripts/pip-script.py",
        ],
        ...many(2000, (index) => `lib/python3.11/site-packages/pip/${index}.py`),
      ].map((name) => folder + name);
      const own = ["08.py", "Scripts/hanoi.py", "work/out.txt"].map((name) => folder + name);
      const found = await take([...tools, ...own]);
      expect(rowsOf(found)).toEqual(own);
      expect(found.leftOut).toEqual([{ kind: "environment", folder, paths: tools }]);
    },
  );

  test("what tools make is left out by its kind, and a name alone loses no homework", async () => {
    const clutter = {
      "__MACOSX/3/._9.py": "system",
      "3/.DS_Store": "system",
      "3/Thumbs.db": "system",
      "3/__pycache__/a.cpython-311.pyc": "cache",
      "3/.git/objects/ab/cd": "history",
      "3/.gitignore": "history",
      "3/node_modules/left-pad/index.js": "packages",
      "3/node_modules/.package-lock.json": "packages",
      "3/old/Lib/site-packages/six.py": "packages",
      "3/.idea/workspace.xml": "editor",
      "3/.ipynb_checkpoints/a-checkpoint.py": "editor",
      "3/~$report.docx": "editor",
      "3/conda/conda-meta/history": "environment",
      "3/conda/Lib/os.py": "environment",
      "3/conda/python.exe": "environment",
    };
    const own = [
      ...[".hanoi.py", ".py", ".mine/a.py", "venv/lib/a.py", "bin/a.py", "3/.vscode/a.py"],
      ...["3/__pycache__/a.py", "3/node_modules/a.js", "3/my.git/a.py", "3/conda2/Lib/a.py"],
    ];
    const found = await take([...Object.keys(clutter), ...own]);
    expect(rowsOf(found).sort()).toEqual(own.sort());
    expect(
      Object.fromEntries(found.leftOut.flatMap(({ kind, paths }) => paths.map((path) => [path, kind]))),
    ).toEqual(clutter);
  });
});

test("a zip with no homework gets a row, and its clutter is listed under its name", async () => {
  const found = await taken(
    given("6.zip", zipOf({ "work/": "", "work\\old\\": "" })),
    given("7.zip", zipWith(["pyvenv.cfg", "bin/python", ".DS_Store"])),
  );
  expect(rowsOf(found)).toEqual(["6.zip: empty-archive", "7.zip: clutter-archive"]);
  expect(found.leftOut).toEqual([
    { kind: "system", folder: "", paths: ["7.zip/.DS_Store"] },
    { kind: "environment", folder: "7.zip/", paths: ["7.zip/pyvenv.cfg", "7.zip/bin/python"] },
  ]);
});

test("a name is read as its entry states, or else in the encoding of the zip's other names", async () => {
  const [gbk, big5] = [hex("d5c5c8fd"), hex("b35ca55cbb5c")];
  for (const name of [gbk, Buffer.from("张三.py"), "张三.py"])
    expect(await rowsIn([[name]])).toEqual(["张三.py"]);
  expect(await rowsIn([[gbk], ["Größe.py"], [big5, "x", { extra: unicodePath(big5, "許功蓋.py") }]])).toEqual(
    ["許功蓋.py", "张三.py", "Größe.py"],
  );
  const packages = many(3000, (index) => [Buffer.from(`node_modules/a/${index}.js`)]);
  expect(await rowsIn([...packages, [hex("d2bbb0e05c", ""), ""], [gbk]])).toEqual(["张三.py"]);
  expect(await rowsIn([["..\\up.py"], ["/root.py"], ["./here.py"]])).toEqual([
    "../up.py",
    "here.py",
    "root.py",
  ]);
});

test("GBK names that are also valid UTF-8 are read as GBK, however late the name that shows it", async () => {
  const names = ["d6a3ceb0", "d0bbc7bf", "d2b6c3af", "c7aed1a7", "caafd3a2", "d5c5c8fd"];
  const found = await rowsIn(names.map((name) => [hex(name)]));
  expect(found.join(" ")).toBe("钱学.py 石英.py 谢强.py 叶茂.py 张三.py 郑伟.py");
});

test("such a name is right alone in a zip from Windows, and macOS's unflagged UTF-8 stays as it is", async () => {
  expect(await rowsIn([[hex("d6a3ceb0")]])).toEqual(["郑伟.py"]);
  expect(await rowsIn([[Buffer.from("Иван.py"), "x", { mode: 0o100644 }]])).toEqual(["Иван.py"]);
  expect(await rowsIn([[Buffer.from("Größe.py")]])).toEqual(["Größe.py"]);
});

test("a Big5 character that ends in the byte of a backslash makes no folder", async () => {
  const found = await rowsIn([[hex("b35ca55cbb5c")], [hex("b3afa6a8a55c")], [hex("a6a8a55c", "")]]);
  expect(found).toHaveLength(3);
  expect(found.join()).not.toMatch(/[/\\:]/);
});

test("an entry that cannot be read says why, and spoils no other", async () => {
  const packed = deflateRawSync(PROGRAM);
  expect(
    await rowsIn([
      ["a.py", PROGRAM, { crc: 1 }],
      ["b.py", PROGRAM, { packed: packed.subarray(0, 12) }],
      ["c.py", PROGRAM, { packed: Buffer.alloc(30, 255) }],
      ["d.py", PROGRAM, { method: 14 }],
      ["e.py", new Uint8Array(4 * MB), { size: 9 }],
      ["f.py", new Uint8Array(4 * MB), { size: 5000 }],
      ["g.py", PROGRAM, { size: 5000 }],
      ["h.py", "x", { size: 4e9 }],
      ["i.py", "../ann/a.py", { mode: 0o120777 }],
      ["j.zip", zipOf({ "a.py": PROGRAM }), { crc: 1 }],
      ["k.py", PROGRAM],
    ]),
  ).toEqual([
    ...[
      "a.py: damaged",
      "b.py: damaged",
      "c.py: damaged",
      "d.py: compression",
      "e.py: damaged",
      "f.py: damaged",
    ],
    ...["g.py: damaged", "h.py: too-large", "i.py: link", "j.zip: damaged", "k.py"],
  ]);
});

test("a file that lies about its size is not inflated far past it", async () => {
  const zip = zipOf([["a.py", new Uint8Array(30 * MB), { size: 30_000 }]]);
  // The inflater hands on its output in blocks of 64 kB, 480 of them for the whole file.
  const blocks = vi.spyOn(TransformStreamDefaultController.prototype, "enqueue");
  expect(await rows(given("a.zip", zip))).toEqual(["a.py: damaged"]);
  expect(blocks.mock.calls.length).toBeLessThan(300);
  blocks.mockRestore();
});

test("a password is named, under AES and under ZipCrypto", async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await writer.add("aes.py", new TextReader(PROGRAM), { password: "1" });
  await writer.add("old.py", new TextReader(PROGRAM), { password: "1", zipCrypto: true });
  await writer.add("open.py", new TextReader(PROGRAM), { zip64: true });
  const found = await taken(given("a.zip", await writer.close()));
  expect(rowsOf(found)).toEqual(["aes.py: password", "old.py: password", "open.py"]);
  expect(found.papers.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(["", "", PROGRAM]);
});

test("a zip or a file that cannot be opened spoils only its own row", async () => {
  const whole = zipOf({ "1.py": PROGRAM, "2.py": PROGRAM });
  const halfListed = Buffer.from(whole);
  halfListed[whole.lastIndexOf("PK\x01\x02")] = 0;
  const deep = [1, 2, 3, 4].reduce((inner) => zipOf({ "z.zip": inner }), whole);
  expect(
    await rows(
      given("a.py"),
      given("b.zip", "PK nonsense"),
      given("c.zip", whole.subarray(0, -40)),
      given("d.txt", new Uint8Array(6 * MB)),
      { path: "e.py", open: async () => undefined },
      given("f.zip", halfListed),
      given("g.zip", deep),
    ),
  ).toEqual([
    ...["a.py", "b.zip: bad-archive", "c.zip: bad-archive", "d.txt: too-large", "e.py: gone"],
    ...["f.zip: bad-archive", "f.zip/1.py", "g.zip/z.zip/z.zip/z.zip/z.zip: nested-archive"],
  ]);
});

test("whichever byte of a zip is changed, no file is lost unnoticed or read wrongly", async () => {
  const whole = zipOf([
    ["a.py", PROGRAM],
    ["b.py", PROGRAM, { method: 0 }],
  ]);
  for (const at of whole.keys()) {
    const { papers } = await taken(given("c.zip", whole.with(at, whole[at] ^ 0x55)));
    const read = papers.filter(({ flaw }) => !flaw).map(({ bytes }) => Buffer.from(bytes).toString());
    expect(
      read.filter((text) => text !== PROGRAM),
      `byte ${at}`,
    ).toEqual([]);
    expect(papers.length === 2 || papers.some(({ path }) => path === "c.zip"), `byte ${at}`).toBe(true);
  }
});

test("a browser without streams is told that it cannot open zips", async () => {
  vi.stubGlobal("TransformStream", undefined);
  expect(await rows(given("a.py"), given("b.zip", zipWith(["a.py"])))).toEqual([
    "a.py",
    "b.zip: old-browser",
  ]);
});

test("environments do not count towards the size of a class, even in pupils' own zips", async () => {
  const own = zipOf([["h.py"], ["v/pyvenv.cfg"], ["v/lib/big.so", new Uint8Array(20 * MB), { method: 0 }]]);
  const zip = zipOf(many(3, (index) => [`${index}.zip`, own, { method: 0 }]));
  expect(await rows(given("class.zip", zip))).toEqual(many(3, (index) => `${index}.zip/h.py`));
});

test("past the limit on files or on their unpacked size, nothing is taken", async () => {
  const loose = (count) => many(count).map((name) => given(name));
  const held = (await taken(given("a.zip", zipWith(many(500))))).papers;
  expect(held).toHaveLength(500);
  // Their sizes are only stated, so they would be rows of damaged files if anything were unpacked first.
  const bomb = zipOf(many(13).map((name) => [name, "x", { size: 4 * MB }]));
  const bombOfZips = zipOf(many(3, (index) => [`${index}.zip`, "x", { size: 40 * MB }]));
  const refusals = await Promise.all([
    takeIn(loose(501), []),
    takeIn(loose(1), held),
    takeIn([given("a.zip", zipWith(many(501)))], []),
    takeIn([given("a.zip", zipOf(many(501, (index) => [`${index}.zip`, zipOf([])])))], []),
    takeIn([given("a.zip", bomb)], []),
    takeIn([given("a.zip", zipOf({ "b.zip": bomb }))], []),
    takeIn([given("a.zip", bombOfZips)], []),
    takeIn(Array(200_001).fill(given(".git/a")), []),
    takeIn([], []),
  ]);
  expect(refusals.map(({ error }) => error)).toEqual([
    ...Array(4).fill("too-many"),
    ...Array(3).fill("too-large"),
    "crowded",
    "empty",
  ]);
});
