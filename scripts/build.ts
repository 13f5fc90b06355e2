import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { BROWSERS } from "../vite.config.ts";
import { elementScript } from "./plugins/element.ts";
import { OWN_LICENCE } from "./plugins/licences.ts";

rmSync("dist", { recursive: true, force: true });

// The library keeps its modules and comments, for readers and for bundlers.
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
// Without this, a bundle that imports only `solve` would keep the detector that `check` imports.
writeFileSync("dist/library/package.json", JSON.stringify({ type: "module", sideEffects: false }));

// The command is bundled, because loading many small modules would be much of a short run.
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
  },
});
chmodSync("dist/cli/main.js", 0o755);

await build({ logLevel: "warn" });
await build({ logLevel: "warn", mode: "one-file" });
const icon = `data:image/svg+xml;base64,${readFileSync("src/app/icon.svg", "base64")}`;
const page = readFileSync("dist/one-file/index.html", "utf8").replace(/\.\/icon-[\w-]+\.svg/, icon);
// The notice comes last, because the charset must be within the first kilobyte.
writeFileSync(
  "dist/app/hanoi.html",
  `${page}<!--\n${OWN_LICENCE}\n\nThe licences of the bundled packages are in Settings.\n-->\n`,
);
rmSync("dist/one-file", { recursive: true });

writeFileSync("dist/hanoi-tower.js", await elementScript(BROWSERS));
cpSync("dist/hanoi-tower.js", "dist/app/hanoi-tower.js");
cpSync("src/element/types", "dist/element", { recursive: true });
