// Runs shell commands at the same time, since each of them fills only one core. It fails if any does.
import { spawn } from "node:child_process";

for (const command of process.argv.slice(2))
  spawn(command, { stdio: "inherit", shell: true }).on("close", (status) => {
    if (status === 0) return;
    console.error(`Failed: ${command}`);
    process.exitCode = 1;
  });
