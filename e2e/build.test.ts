import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const gzipped = (file) => gzipSync(readFileSync(file)).length;

test("Play's first load is at most 45 kB gzipped", () => {
  const linked = [...readFileSync("dist/app/index.html", "utf8").matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(
    (match) => match[1],
  );
  expect(linked.length).toBeGreaterThan(2);
  expect(
    ["index.html", ...linked].reduce((sum, file) => sum + gzipped(`dist/app/${file}`), 0),
  ).toBeLessThanOrEqual(45_000);
});

test("the element is at most 30 kB gzipped, and importing it in Node does nothing", () => {
  expect(gzipped("dist/hanoi-tower.js")).toBeLessThanOrEqual(30_000);
  const script = 'import "hanoi-lab/element"; console.log(typeof customElements)';
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe(
    "undefined\n",
  );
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
  const lacking = (copy, holders) => holders.filter((holder) => !copy.includes(holder));
  const inQuickJs = ["Fabrice Bellard", "Emscripten authors", "Rich Felker"];
  const inPyodide = ["PYTHON SOFTWARE FOUNDATION LICENSE", "Mozilla Public License", "Stefan Krah", "Seward"];
  expect([lacking(oneFile, inQuickJs), lacking(site, [...inQuickJs, ...inPyodide])]).toEqual([[], []]);
});
