import { signal } from "@preact/signals";
import { HOSTED } from "../hosted.ts";

/**
 * A new version is `ready`, or another tab has `switched` to it, and the parts of this one that are not yet
 * loaded are gone. Nothing reloads until `applyUpdate` is called.
 */
export const update = signal<"ready" | "switched" | undefined>(undefined);

let registration: ServiceWorkerRegistration | undefined;
let activateWaiting: (() => void) | undefined;

/** Has the service worker store the app. Without one, as over plain HTTP, the app works only online. */
export function keepForOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || !HOSTED) return;
  let controlled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controlled) update.value = "switched";
    else watchForUpdates();
    controlled = true;
  });
  // Only a stored app can be out of date, so a first load need not fetch the code that watches for that.
  if (controlled) watchForUpdates();
  // Where the connection has just dropped, the next visit stores the app.
  else workers.register("./sw.js").catch(() => undefined);
}

async function watchForUpdates(): Promise<void> {
  const pwa = await import("virtual:pwa-register").catch(() => undefined);
  activateWaiting = pwa?.registerSW({
    onRegisteredSW(_, registered) {
      registration = registered;
    },
    onNeedRefresh() {
      update.value ??= "ready";
    },
    // The default reloads every tab, also one in mid-race, except a tab that is on its first visit.
    onNeedReload() {},
  });
}

export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  // Another tab may already have switched.
  if (registration?.waiting) activateWaiting?.();
  else location.reload();
}
