import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });

// The library keeps its modules and comments, for readers and for bundlers.
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});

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
