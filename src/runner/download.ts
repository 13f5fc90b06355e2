import { inflateSync, strToU8 } from "fflate";
import { type Fingerprint, matches } from "./fingerprint.ts";
import type { KeptFiles } from "./kept-files.ts";
import type { Supplies } from "./messages.ts";
import { NoRun, type Obstacle } from "./no-run.ts";

export interface EngineFile extends Fingerprint {
  readonly name: string;
  readonly url: string;
  /** It comes gzipped, since a static host may not compress it. The fingerprint is that of its contents. */
  readonly isPacked?: boolean;
}

export interface EngineSource {
  readonly files: readonly EngineFile[];
  /** For files that the service worker does not store with the app. */
  readonly kept?: KeptFiles;
  /** What a file that the host lacks means, where that is more than a fault of the site. */
  readonly missing?: Obstacle;
  readonly createWorker: () => Worker;
}

/** A download in which nothing has arrived for this long has failed. */
const SILENT_SECONDS = 60;

const obstacleOf = (status: number, missing: Obstacle = "download-missing"): Obstacle =>
  status >= 500 ? "download-failed" : [404, 410].includes(status) ? missing : "download-blocked";

/**
 * Gets an engine's files for its worker, which has no network of its own. Only the very files that were built
 * are used or kept. `onProgress` gets 0 to 1, and nothing after the end.
 */
export async function download(
  { files, kept, missing }: Pick<EngineSource, "files" | "kept" | "missing">,
  onProgress: (part: number) => void,
  stopped: AbortSignal,
): Promise<Supplies> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const received = new Map<EngineFile, number>();
  const requests = new AbortController();
  const end = (): void => requests.abort();
  stopped.addEventListener("abort", end);
  let silence = setTimeout(end, SILENT_SECONDS * 1000);

  function advance(file: EngineFile, bytes: number): void {
    if (requests.signal.aborted) return;
    clearTimeout(silence);
    silence = setTimeout(end, SILENT_SECONDS * 1000);
    onProgress([...received.set(file, bytes).values()].reduce((sum, part) => sum + part) / total);
  }

  async function fetchOne(file: EngineFile, cache: RequestCache): Promise<ArrayBuffer> {
    const response = await fetch(file.url, { cache, signal: requests.signal });
    if (!response.ok || !response.body) throw new NoRun(obstacleOf(response.status, missing));
    // Something else in its place, such as a sign-in page, would only fail to unpack.
    if (file.isPacked && /html/.test(response.headers.get("content-type") ?? ""))
      throw new NoRun("download-blocked");
    const reader = (
      file.isPacked ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body
    ).getReader();
    const data = new Uint8Array(file.bytes);
    let length = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (length + next.value.length > data.length) throw new NoRun("download-blocked");
      data.set(next.value, length);
      length += next.value.length;
      advance(file, length);
    }
    if (!matches(data.subarray(0, length), file)) throw new NoRun("download-blocked");
    return data.buffer;
  }

  async function obtain(file: EngineFile): Promise<ArrayBuffer> {
    const { url } = file;
    // The one-file app carries its engine inside, deflated, and makes no request.
    if (url.startsWith("data:"))
      return inflateSync(strToU8(atob(url.slice(url.indexOf(",") + 1)), true), {
        out: new Uint8Array(file.bytes),
      }).buffer as ArrayBuffer;
    const copy = await kept?.read(url);
    if (copy && matches(new Uint8Array(copy), file)) {
      advance(file, file.bytes);
      return copy;
    }
    // A wrong answer may be an old one, from the browser's HTTP cache.
    const data = await fetchOne(file, "default").catch(() => fetchOne(file, "reload"));
    await kept?.write(url, data);
    return data;
  }

  try {
    const entries = await Promise.all(files.map(async (file) => [file.name, await obtain(file)] as const));
    await kept?.keepOnly(files.map(({ url }) => url));
    return Object.fromEntries(entries);
  } catch (error) {
    throw error instanceof NoRun
      ? error
      : new NoRun(error instanceof RangeError ? "low-memory" : "download-failed");
  } finally {
    end();
    clearTimeout(silence);
  }
}
