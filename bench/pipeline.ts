import { spawnSync } from "node:child_process";

export const HANOI = "node dist/cli/main.js";
/** Node, reporting its peak memory on standard error. */
export const WEIGHED_NODE = "node --import ./bench/baselines/peak-memory.mjs";
export const WEIGHED = `${WEIGHED_NODE} dist/cli/main.js`;

/** Runs a shell pipeline. `megabytes` is there if one of its programs is weighed. */
export function run(pipeline: string): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", pipeline], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${pipeline} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: (Number(stderr) * 1024) / 1e6 };
}
