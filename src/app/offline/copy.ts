import { type Build, digestOf, hasRoot, linkedIn, PAGE } from "./build.ts";

/** One build's files in the browser's cache. A file is checked each time it is stored or read. */
export class Copy {
  private readonly prefix: string;
  private readonly name: string;

  /** `scope` is the address of the app's folder. One host may have several. */
  constructor(
    private readonly build: Build,
    private readonly scope: string,
  ) {
    this.prefix = `hanoi-lab-app ${scope} `;
    this.name = this.prefix + build.version;
  }

  /** The page comes first, since it is the likeliest to be another build's. */
  private get paths(): string[] {
    return [PAGE, ...Object.keys(this.build.digests)];
  }

  /** Stores every file, or fails. What it did store serves the next try. */
  async install(): Promise<void> {
    for (const path of this.paths) {
      const file = (await this.find(path)) ?? (await this.download(path));
      if (!file) throw new Error(`The host's ${path} is not that of this version.`);
      await this.store(path, file);
    }
  }

  /** Replaces what has been evicted or damaged, as far as the host allows. */
  async mend(): Promise<void> {
    for (const path of this.paths) await this.file(path);
  }

  /** The built file, from the cache or else from the host. */
  async file(path: string): Promise<Response | undefined> {
    const stored = await this.find(path, this.name);
    if (stored) return stored;
    const file = await this.download(path);
    // With no room to keep it, it still serves this once.
    if (file) await this.store(path, file.clone()).catch(() => undefined);
    return file;
  }

  /** The page, if all that it needs to open can be had. */
  async page(): Promise<Response | undefined> {
    const files = await Promise.all([PAGE, ...this.build.linked].map((path) => this.file(path)));
    return files.every(Boolean) ? files[0] : undefined;
  }

  async dropOtherVersions(): Promise<void> {
    for (const name of await caches.keys())
      if (name.startsWith(this.prefix) && name !== this.name) await caches.delete(name);
  }

  private async store(path: string, file: Response): Promise<void> {
    await (await caches.open(this.name)).put(this.scope + path, file);
  }

  /** With no `cacheName`, another version's cache may have it. */
  private find(path: string, cacheName?: string): Promise<Response | undefined> {
    return this.checked(path, caches.match(this.scope + path, { cacheName, ignoreVary: true }));
  }

  /** A wrong answer may be an old one, from the browser's cache or from one on the way. */
  private async download(path: string): Promise<Response | undefined> {
    const url = this.scope + path;
    return (
      (await this.checked(path, fetch(url, { cache: path === PAGE ? "no-cache" : "default" }))) ??
      this.checked(path, fetch(`${url}?v=${this.build.version}`, { cache: "reload" }))
    );
  }

  private async checked(path: string, answer: Promise<Response | undefined>): Promise<Response | undefined> {
    try {
      const response = await answer;
      if (!response?.ok) return undefined;
      const data = await response.arrayBuffer();
      const isBuilt =
        path === PAGE
          ? this.isOwnPage(new TextDecoder().decode(data))
          : (await digestOf(data)) === this.build.digests[path];
      // A new response, because a browser refuses a page that came by a redirect.
      return isBuilt ? new Response(data, { headers: response.headers }) : undefined;
    } catch {
      return undefined;
    }
  }

  private isOwnPage(html: string): boolean {
    const linked = linkedIn(html);
    return hasRoot(html) && this.build.linked.every((path) => linked.includes(path));
  }
}
