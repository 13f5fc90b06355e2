import { spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const MAIN = resolve("dist/cli/main.js");

export function hanoi(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Runs `use` with the address and the words that a server printed, then stops the server. */
export async function serving(args, use, main = MAIN) {
  const server = spawn(process.execPath, [main, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    let printed = "";
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      printed += chunk;
      if (printed.includes("Ctrl+C")) break;
    }
    await use(/http:\S+/.exec(printed)[0], printed);
  } finally {
    server.kill();
  }
}
