import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

export function run(command: string): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, { stdio: "inherit", shell: true, env }).status === 0;
}

export function canUseApt(): boolean {
  const release = "/etc/os-release";
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"))
  );
}

export const aptInstall = (packages: readonly string[]): boolean =>
  run(`apt-get update -qq && apt-get install -y -qq ${packages.join(" ")}`);
