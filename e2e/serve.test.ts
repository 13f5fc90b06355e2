import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { hanoi, MAIN, serving } from "./support/command.ts";

test("serve prints its address, serves only the app, and explains a busy port", async () => {
  await serving(["serve", "--port", "0", "--no-open"], async (url) => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain("<title>Hanoi Lab</title>");
    for (const path of ["..%2fcli/main.js", "..%2f..%2fpackage.json", "%", "assets/"]) {
      expect((await fetch(url + path)).status).toBe(404);
    }
    const { port } = new URL(url);
    expect(hanoi(["--port", port, "--no-open"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`port ${port} is in use`),
    });
  });
});

test("a port that is no port is refused", () => {
  expect(hanoi(["serve", "--port", "70000"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"70000"'),
  });
});

test("serving to the network prints its address and a QR code, or says that there is none", async () => {
  const [lan] = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  await serving(["serve", "--port", "0", "--no-open", "--host", "0.0.0.0"], (url, printed) => {
    expect(printed).toContain(lan ? `http://${lan.address}:${new URL(url).port}/` : "no network address");
    expect(printed.includes("█")).toBe(lan !== undefined);
  });
});

test.runIf(process.platform === "linux")("serve says so when no browser opens", async () => {
  // With no desktop, the launcher has only this browser to try.
  const env = { PATH: process.env.PATH, BROWSER: "false" };
  const server = spawn(process.execPath, [MAIN, "serve", "--port", "0"], { env });
  onTestFinished(() => server.kill());
  let printed = "";
  server.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed, { timeout: 30_000 }).toMatch(/No browser could be started\. Open http:/);
});
