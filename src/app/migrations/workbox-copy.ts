// Version 0.1.0 kept the app with Workbox, and stored any page that the host gave it. Where that was another
// build's, the page is blank, and cannot offer the update that would mend it.
import { digestOf, hasRoot, linkedIn, PAGE } from "../offline/build.ts";

/** `online-only`: its page opens for as long as the host keeps files that the copy lacks. */
export type Health = "sound" | "online-only" | "blank";

const nameOf = (scope: string): string => `workbox-precache-v2-${scope}`;

export const dropWorkboxCopy = (scope: string): Promise<boolean> => caches.delete(nameOf(scope));

/** Where there is no such copy, or it has no page, the host's page opens. */
export async function healthOfWorkboxCopy(scope: string): Promise<Health> {
  if (!(await caches.has(nameOf(scope)))) return "sound";
  const cache = await caches.open(nameOf(scope));
  const keys = (await cache.keys()).map(({ url }) => new URL(url));
  // A later key for the same file belongs to an update that is still waiting.
  const keyOf = (path: string): URL | undefined =>
    keys.find((key) => key.href.startsWith(`${scope}${path}?`));

  async function healthOfFile(path: string): Promise<Health> {
    const key = keyOf(path);
    if (!key) {
      const answer = await fetch(scope + path).catch(() => undefined);
      return answer?.ok && !answer.headers.get("content-type")?.includes("html") ? "online-only" : "blank";
    }
    const data = await (await cache.match(key, { ignoreVary: true }))?.arrayBuffer();
    // Its revision is the start of its digest.
    const revision = key.searchParams.get("__WB_REVISION__") ?? "";
    return data && (await digestOf(data)).startsWith(revision) ? "sound" : "blank";
  }

  const page = keyOf(PAGE);
  if (!page) return "sound";
  const html = (await (await cache.match(page, { ignoreVary: true }))?.text()) ?? "";
  const scripts = linkedIn(html).filter((path) => path.endsWith(".js"));
  if (!hasRoot(html) || scripts.length === 0) return "blank";
  const healths = await Promise.all(scripts.map(healthOfFile));
  return healths.includes("blank") ? "blank" : healths.includes("online-only") ? "online-only" : "sound";
}
