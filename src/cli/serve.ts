import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { Refusal } from "./refusal.ts";

const APP = fileURLToPath(new URL("../app/", import.meta.url));

interface Options {
  readonly port: string;
  readonly host: string;
  readonly open: boolean;
}

export async function serve({ port, host, open }: Options): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Refusal(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (!existsSync(APP)) throw new Refusal("the app is not built. Run `npm run build` first.");

  const server = createServer(sirv(APP, { etag: true }));
  await listen(server, Number(port), host);

  const url = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Hanoi Lab is running at ${url}\nPress Ctrl+C to stop.`);
  if (open) await openBrowser(url);
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const another = `choose another, such as --port ${port > 1023 && port < 65535 ? port + 1 : 8080}`;
    if (code === "EADDRINUSE")
      throw new Refusal(`port ${port} is in use. Stop the program that has it, or ${another}.`);
    if (code === "EACCES") throw new Refusal(`port ${port} needs more rights; ${another}.`);
    throw new Refusal(`cannot listen on "${host}": ${message}`);
  }
}

async function openBrowser(url: string): Promise<void> {
  const byHand = (): void => console.log("No browser could be started; open the address by hand.");
  const { default: open } = await import("open");
  await open(url).then((child) => child.on("error", byHand), byHand);
}
