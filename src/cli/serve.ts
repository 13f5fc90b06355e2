import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { builtApp } from "./built-app.ts";
import { compilerFiles } from "./compiler-files.ts";
import { Refusal } from "./refusal.ts";
import { staticFiles } from "./static-files.ts";

interface Options {
  readonly port: string;
  readonly host: string;
  readonly open: boolean;
}

export async function serve({ port, host, open }: Options): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Refusal(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }

  const server = createServer(staticFiles(builtApp(), compilerFiles));
  await listen(server, Number(port), host);

  const bound = server.address() as AddressInfo;
  const urlOf = (address: string): string =>
    `http://${address.includes(":") ? `[${address}]` : address}:${bound.port}/`;
  const everywhere = ["0.0.0.0", "::"].includes(bound.address);
  const url = urlOf(everywhere ? "127.0.0.1" : host);
  const lan = everywhere ? lanAddresses() : /^(127\.|::1$)/.test(bound.address) ? undefined : [host];
  console.log(
    [
      `Hanoi Lab is running at ${url}`,
      ...(lan ? await invitation(lan.map(urlOf)) : []),
      "Press Ctrl+C to stop.",
    ].join("\n"),
  );
  if (open) await openBrowser(url);
}

/** This computer's addresses, with the usual home and school range first: the others are often virtual. */
function lanAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flat();
  const addresses = all.flatMap((one) => (one?.family === "IPv4" && !one.internal ? [one.address] : []));
  return addresses.sort(
    (one, other) => Number(other.startsWith("192.168.")) - Number(one.startsWith("192.168.")),
  );
}

async function invitation(urls: readonly string[]): Promise<string[]> {
  if (urls[0] === undefined)
    return ["This computer has no network address, so other devices cannot reach it."];
  const { renderUnicodeCompact } = await import("uqr");
  const code = renderUnicodeCompact(urls[0], { border: 2 });
  // White on black whatever the terminal's colours, because some cameras cannot read an inverted code.
  const rows = code.split("\n").map((row) => (process.stdout.isTTY ? `\u001b[97;40m${row}\u001b[0m` : row));
  return [`Other devices on this network: ${urls.join("  ")}`, ...rows];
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
  const { default: open } = await import("open");
  // The system's launcher starts even where there is no browser; only its exit status tells.
  const failed = await open(url)
    .then(async (launcher) => launcher.exitCode ?? (await once(launcher, "exit"))[0])
    .catch(() => true);
  if (failed) console.log(`No browser could be started. Open ${url} in one yourself.`);
}
