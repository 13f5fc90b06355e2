import { dropWorkboxCopy, type Health, healthOfWorkboxCopy } from "../migrations/workbox-copy.ts";
import { type Build, PAGE } from "./build.ts";
import { Copy } from "./copy.ts";
import type { ServiceWorkerScope } from "./scope.ts";

declare const self: ServiceWorkerScope;
/** Set by the build. */
declare const __BUILD__: Build;

const build = __BUILD__;
const { scope } = self.registration;
const copy = new Copy(build, scope);
/** Of the copy that this one replaces. */
let health: Health = "sound";

/** An address as a path in the app's folder, if it is in there. */
function pathOf(url: string): string | undefined {
  return url.startsWith(scope) ? url.slice(scope.length).replace(/[?#].*/, "") || PAGE : undefined;
}

async function install(): Promise<void> {
  await copy.install();
  health = await healthOfWorkboxCopy(scope).catch(() => "online-only");
  // An update waits until the page has asked its user, unless that page may not open.
  if (health !== "sound") await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all([copy.dropOtherVersions(), dropWorkboxCopy(scope), self.clients.claim()]);
  if (health !== "blank") return;
  for (const tab of await self.clients.matchAll()) {
    const url = new URL(tab.url);
    // Going to the same address would only scroll to its hash.
    url.searchParams.set("v", build.version);
    // Not awaited, because the page cannot load until this worker is active.
    if (pathOf(tab.url) === PAGE) tab.navigate(url.href).catch(() => undefined);
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

// Pages of every version send this when their user takes the update.
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") event.waitUntil(self.skipWaiting());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" ? pathOf(request.url) : undefined;
  if (path === PAGE) {
    const page = copy.page();
    // A copy that cannot be mended gives way to the host's page, which is shown and never stored.
    event.respondWith(
      page.then((own) => own ?? fetch(request.url, { cache: "no-cache", redirect: "manual" })),
    );
    event.waitUntil(page.then((own) => own && copy.mend()));
  } else if (path && path in build.digests) {
    event.respondWith(copy.file(path).then((own) => own ?? fetch(request)));
  }
});
