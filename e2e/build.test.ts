import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync, inflateRawSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { c } from "../src/runner/native/language.ts";

const gzipped = (file) => gzipSync(readFileSync(file)).length;

const linked = [...readFileSync("dist/app/index.html", "utf8").matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(
  (match) => match[1],
);

test("Play's first load is at most 35 kB gzipped", () => {
  expect(linked.length).toBeGreaterThan(2);
  expect(
    ["index.html", ...linked].reduce((sum, file) => sum + gzipped(`dist/app/${file}`), 0),
  ).toBeLessThanOrEqual(35_000);
});

test("the element is at most 30 kB gzipped, and importing it in Node does nothing", () => {
  expect(gzipped("dist/hanoi-tower.js")).toBeLessThanOrEqual(30_000);
  const script = 'import "hanoi-lab/element"; console.log(typeof customElements)';
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe(
    "undefined\n",
  );
});

test("the one file is at most 3.2 MB", () => {
  expect(readFileSync("dist/app/hanoi.html").length).toBeLessThanOrEqual(3_200_000);
});

test("the compiler is as large as the app says, and is not stored with the app", () => {
  const files = readdirSync("dist/app/compiler", { recursive: true }).filter((name) => name.endsWith(".bin"));
  const bytes = files.reduce((sum, name) => sum + readFileSync(`dist/app/compiler/${name}`).length, 0);
  expect(Math.round(bytes / 1e6)).toBe(c.download.megabytes);
  expect(readFileSync("dist/app/sw.js", "utf8")).not.toContain("llvm");
});

/** This name of a file type is in the detector's tables, and survives minifying. */
const hasDetector = (code) => code.includes("application/vnd.apache.parquet");

test("the detector is in the one file, but not in Play's first load or the element", () => {
  const files = ["app/hanoi.html", "hanoi-tower.js", ...linked.map((file) => `app/${file}`)];
  const unpacked = (file) =>
    readFileSync(`dist/${file}`, "utf8").replace(/(?<=id="packed">)[^<]+/, (packed) =>
      String(inflateRawSync(Buffer.from(packed, "base64"))),
    );
  expect(files.filter((file) => hasDetector(unpacked(file)))).toEqual(["app/hanoi.html"]);
});

test.each([
  ["solve", false],
  ["check", true],
])("a bundle that imports only %s has the detector: %s", async (name, expected) => {
  const entry = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : undefined),
    load: (id) => (id === "entry" ? `import { ${name} } from "hanoi-lab"; console.log(${name});` : undefined),
  };
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [entry],
    build: { write: false, minify: false, rolldownOptions: { input: "entry" } },
  });
  expect(output[0].code).toContain(`function ${name}(`);
  expect(output.some(({ code }) => hasDetector(code))).toBe(expected);
});

test("the built code uses nothing well known that Chrome 86 lacks", () => {
  const files = [
    ...readdirSync("dist/app/assets").map((name) => `dist/app/assets/${name}`),
    "dist/hanoi-tower.js",
    "dist/app/sw.js",
  ];
  const newer = {
    js: /\.at\(-?\d|structuredClone|\.findLast(Index)?\(|\.to(Sorted|Reversed|Spliced)\(|Object\.(hasOwn|groupBy)\(|withResolvers|randomUUID|static\s?\{/g,
    css: /:(is|where|has)\(|aspect-ratio|\d[dsl]vh|color-mix|@container|@layer|[{;]inset:|\(width\s?[<>]|[{;]&/g,
  };
  const found = files
    .filter((file) => /\.(js|css)$/.test(file))
    .flatMap(
      (file) =>
        readFileSync(file, "utf8")
          .match(newer[file.split(".").pop()])
          ?.map((use) => `${file}: ${use}`) ?? [],
    );
  expect(found).toEqual([]);
});

test("the element is ASCII, so it reads the same on a page in any encoding", () => {
  expect(readFileSync("dist/hanoi-tower.js").findIndex((byte) => byte > 127)).toBe(-1);
});

test("each copy holds our licence and those of the code in it", () => {
  const [site, oneFile, element] = ["app/licences.txt", "app/hanoi.html", "hanoi-tower.js"].map((file) =>
    readFileSync(`dist/${file}`, "utf8"),
  );
  const text = (file) => readFileSync(file, "utf8").trim();
  for (const copy of [site, oneFile, element]) expect(copy.includes(text("LICENSE"))).toBe(true);
  expect(element.includes(text("node_modules/preact/LICENSE"))).toBe(true);
  expect([site, oneFile].map((copy) => /jschardet [\d.]+ \(0BSD\)/.test(copy))).toEqual([true, true]);
  const lacking = (copy, holders) => holders.filter((holder) => !copy.includes(holder));
  const inQuickJs = ["Fabrice Bellard", "Emscripten authors", "Rich Felker"];
  const inPyodide = ["PYTHON SOFTWARE FOUNDATION LICENSE", "Mozilla Public License", "Stefan Krah", "Seward"];
  const inCompiler = ["LLVM Exceptions", "wasi-libc", "Nuxi", "browser_wasi_shim", "@lezer/cpp"];
  expect([lacking(oneFile, inQuickJs), lacking(site, [...inQuickJs, ...inPyodide, ...inCompiler])]).toEqual([
    [],
    [],
  ]);
});
