import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Plugin } from "vite";

function sourceHash(): string {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).map((name) => `src/${name}`);
  const hash = createHash("sha256");
  for (const file of ["package.json", ...sources.sort()])
    if (statSync(file).isFile()) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

/** Gives the app a name that changes with its code, for what it saves only as a cache. */
export function buildId(): Plugin {
  return {
    name: "build-id",
    config: (_, { mode }) => ({ define: { __BUILD_ID__: JSON.stringify(`${mode} ${sourceHash()}`) } }),
  };
}
