import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { MAIN } from "./support/command.ts";

const blocks = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(
    (match) => match[1],
  );

const sessions = blocks("docs/command.md", "console").flatMap((block) => block.split(/^\$ /m).slice(1));

test("the manual has examples to run", () => {
  expect(Math.min(sessions.length, blocks("docs/library.md", "js").length)).toBeGreaterThan(2);
});

test.each(sessions.map((session) => session.split(/\n(.*)/s)))("$ %s", (command, output) => {
  const script = `hanoi() { node "${MAIN}" "$@"; }; ${command}; true`;
  expect(execFileSync("bash", ["-c", script], { encoding: "utf8" })).toBe(output);
});

test.each(blocks("docs/library.md", "js").map((code, index) => [index + 1, code]))(
  "library example %i prints what its comments say",
  (_, code) => {
    const said = [...code.matchAll(/\/\/ (.*)/g)].map((match) => `${match[1]}\n`).join("");
    const env = { ...process.env, FORCE_COLOR: "0" };
    expect(
      execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8", env }),
    ).toBe(said);
  },
);

/** The anchors that GitHub gives a page's headings. */
const anchorsIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const pages = [".", "docs"].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? [join(folder, name)] : [])),
  );
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, to, anchor]) => ({
      page,
      file: to ? join(dirname(page), to) : page,
      anchor,
    })),
  );
  expect(links).toContainEqual({ page: "README.md", file: "docs/app.md", anchor: "browsers" });
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))),
  ).toEqual([]);
});
