/** Files kept for offline use, in one of the browser's caches. Where it has none or it is full, none are kept. */
export interface KeptFiles {
  read(url: string): Promise<ArrayBuffer | undefined>;
  has(url: string): Promise<boolean | undefined>;
  write(url: string, data: ArrayBuffer): Promise<void>;
  /** Drops every other file, such as those of an earlier version. */
  keepOnly(urls: readonly string[]): Promise<void>;
}

export function keptFiles(name: string): KeptFiles {
  async function using<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    try {
      return await use(await caches.open(name));
    } catch {
      return undefined;
    }
  }
  return {
    read: (url) => using(async (cache) => (await cache.match(url, { ignoreVary: true }))?.arrayBuffer()),
    has: (url) => using(async (cache) => (await cache.match(url, { ignoreVary: true })) !== undefined),
    write: (url, data) => using((cache) => cache.put(url, new Response(data))),
    keepOnly: (urls) =>
      using(async (cache) => {
        const wanted = urls.map((url) => new Request(url).url);
        for (const request of await cache.keys())
          if (!wanted.includes(request.url)) await cache.delete(request);
      }),
  };
}
