export interface EngineFile {
  readonly name: string;
  readonly url: string;
  /** Uncompressed, for the progress bar: a server that compresses reports another length. */
  readonly bytes: number;
}

export interface EngineSource {
  readonly files: readonly EngineFile[];
  readonly createWorker: () => Worker;
}

/** Fetches an engine's files for its worker, which has no network of its own. `onProgress` gets 0 to 1. */
export async function download(
  files: readonly EngineFile[],
  onProgress: (part: number) => void,
): Promise<Record<string, Blob>> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;

  async function fetchOne({ name, url }: EngineFile): Promise<[string, Blob]> {
    // The one-file app carries its engine inside, and makes no request.
    if (url.startsWith("data:"))
      return [
        name,
        new Blob([Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (char) => char.charCodeAt(0))]),
      ];
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      onProgress(Math.min(1, received / total));
    }
    return [name, new Blob(chunks, { type: name.endsWith(".mjs") ? "text/javascript" : "" })];
  }

  return Object.fromEntries(await Promise.all(files.map(fetchOne)));
}
