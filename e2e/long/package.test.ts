import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import manifest from "../../package.json";
import { serving } from "../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "hanoi-package-"));
afterAll(() => rmSync(folder, { recursive: true }));
const sh = (command, cwd = ".") => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

const CONSUMER = `
import Tower, { check, distance, solve, type Move, type Report } from "hanoi-lab";
const move: Move = solve({ disks: 64 }).moveAt(0n);
const report: Report = check("A -> C");
const peg: number | undefined = new Tower(3, 1, 2, 3).start().steps[0]?.dest;
const fourth: Move<"four-pegs">["to"] = solve({ disks: 1, rules: "four-pegs" }).moveAt(0).to;
// @ts-expect-error only four pegs have a D
const third: Move["to"] = fourth;
// @ts-expect-error there are no such rules
const unknown = () => check("", { rules: "linear" });
// @ts-expect-error a position is a string
const wrong = () => distance(1, 2);
export const result = [move.to, third, report.verdict, peg, distance("CCA", "AAC"), typeof wrong].join();
`;

const COMPILER_FILE = `compiler/${manifest.peerDependencies["@yowasp/clang"]}/llvm-resources.tar.bin`;

async function expectWorking(name, source) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "use.ts"), CONSUMER);
  sh(`npm install --prefer-offline --no-audit "${source}"`, project);
  sh(
    `node "${resolve("node_modules/typescript/bin/tsc")}" use.ts --strict --module nodenext --target es2020 --lib es2020`,
    project,
  );
  expect(sh(`node -e "import('./use.js').then((use) => console.log(use.result))"`, project)).toBe(
    "B,D,optimal,3,5,function\n",
  );
  expect(sh("npx hanoi solve 3", project).split("\n")).toHaveLength(8);
  const serve = (use) =>
    serving(
      ["serve", "--port", "0", "--no-open"],
      use,
      join(project, "node_modules/hanoi-lab/dist/cli/main.js"),
    );
  await serve(async (url) => {
    const page = await (await fetch(url)).text();
    expect((await fetch(url + /src="([^"]+\.js)"/.exec(page)[1])).status).toBe(200);
    expect((await fetch(url + COMPILER_FILE)).status).toBe(404);
  });
  mkdirSync(join(project, "node_modules/@yowasp"));
  symlinkSync(resolve("node_modules/@yowasp/clang"), join(project, "node_modules/@yowasp/clang"));
  await serve(async (url) => {
    const served = gunzipSync(await (await fetch(url + COMPILER_FILE)).arrayBuffer());
    expect(served.equals(readFileSync("node_modules/@yowasp/clang/gen/llvm-resources.tar"))).toBe(true);
  });
}

test("the tarball passes publint, holds only the product and its manual, and works where it is installed", {
  timeout: 300_000,
}, async () => {
  const [{ filename, files }] = JSON.parse(
    sh(`npm pack --json --ignore-scripts --pack-destination "${folder}"`),
  );
  const paths = files.map(({ path }) => path);
  expect(
    paths.filter(
      (path) =>
        !/^(dist\/|docs\/.*\.(md|png|gif)$|README|CHANGELOG|CONTRIBUTING|LICENSE|package\.json)/.test(path) ||
        /\.(test|spec)\./.test(path),
    ),
  ).toEqual([]);
  expect(paths).toContain("docs/element.md");
  expect(paths.filter((path) => path.includes("llvm"))).toEqual([]);
  sh(`npx publint run "${join(folder, filename)}" --strict`);
  await expectWorking("from-tarball", join(folder, filename));
});

test("an install from a git URL builds itself and works", { timeout: 600_000 }, async () => {
  // A copy of the working tree, so that changes are tested before they are committed.
  const repository = join(folder, "repository");
  const files = sh("git ls-files -z --cached --others --exclude-standard").split("\0");
  for (const file of files.filter((one) => existsSync(one))) cpSync(file, join(repository, file));
  sh(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy",
    repository,
  );
  await expectWorking("from-git", `git+${pathToFileURL(repository)}`);
});
