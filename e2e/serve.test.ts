import { expect, test } from "vitest";
import { hanoi, serving } from "./support/command.ts";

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
