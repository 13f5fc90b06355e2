import { createReadStream, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";

const FILE = /^\/compiler\/([^/]+)\/(llvm\.core\.wasm|llvm-resources\.tar)\.bin$/;

/** Undefined where the compiler is not installed, or is another version than the app was built for. */
function installedFile(version: string, name: string): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve("@yowasp/clang"));
    const installed = JSON.parse(readFileSync(join(folder, "../package.json"), "utf8"));
    return installed.version === version ? join(folder, name) : undefined;
  } catch {
    return undefined;
  }
}

/** Answers for what the app's folder lacks. In the published package that is the compiler, which is a package of its own. */
export const compilerFiles: RequestListener = (request, response) => {
  const [, version, name] = FILE.exec(request.url ?? "") ?? [];
  const path = version && name && installedFile(version, name);
  if (path) pipeline(createReadStream(path), createGzip(), response, () => {});
  else response.writeHead(404).end("Not found");
};
