import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { staticFiles } from "./static-files.ts";

async function served() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-static-"));
  const file = join(folder, "app.js");
  writeFileSync(file, "old");
  const server = createServer(staticFiles(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server, "listening");
  return { file, server, get: () => fetch(`http://127.0.0.1:${server.address().port}/app.js`) };
}

test("a file is missing during a rebuild, and new after it", async () => {
  const { file, get } = await served();
  rmSync(file);
  expect((await get()).status).toBe(404);
  writeFileSync(file, "new and longer");
  expect(await (await get()).text()).toBe("new and longer");
});

test("a file that goes between being found and being opened costs one request", async () => {
  const { file, server, get } = await served();
  server.prependOnceListener("request", (_, response) => response.once("pipe", () => rmSync(file)));
  await expect(get()).rejects.toThrow();
  expect((await get()).status).toBe(404);
});
