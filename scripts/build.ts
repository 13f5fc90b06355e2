import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { BROWSERS } from "../vite.config.ts";
import { oneFilePage } from "./one-file/page.ts";
import { elementScript } from "./plugins/element.ts";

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
writeFileSync("dist/app/hanoi.html", await oneFilePage("dist/one-file", BROWSERS));
rmSync("dist/one-file", { recursive: true });

writeFileSync("dist/hanoi-tower.js", await elementScript(BROWSERS));
cpSync("dist/hanoi-tower.js", "dist/app/hanoi-tower.js");
cpSync("src/element/types", "dist/element", { recursive: true });
