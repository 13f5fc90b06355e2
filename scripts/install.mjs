// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const missing = Object.entries(packagesIn("package-lock.json")).some(
  ([path, wanted]) => path !== "" && !wanted.optional && installed[path]?.version !== wanted.version,
);

if (missing) {
  console.log("Installing the project's packages (npm ci)...");
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev", { stdio: "inherit", shell: true });
  process.exit(status ?? 1);
}
