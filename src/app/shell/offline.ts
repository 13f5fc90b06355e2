import { HOSTED } from "../hosted.ts";
import { signal } from "../signals.ts";

/**
 * A new version is `ready`, or another tab has `switched` to it, and the parts of this one that are not yet
 * loaded are gone. Nothing reloads until `applyUpdate` is called.
 */
export const update = signal<"ready" | "switched" | undefined>(undefined);

let registration: ServiceWorkerRegistration | undefined;

/** Has the service worker store the app. Without one, as over plain HTTP, the app works only online. */
export function keepForOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || !HOSTED) return;
  let controlled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controlled) update.value = "switched";
    controlled = true;
  });
  // Where the connection has just dropped, the next visit stores the app.
  workers
    .register("./sw.js")
    .then(watchForUpdates)
    .catch(() => undefined);
}

/** This is part of the first load, because a copy that has lost files needs its update most. */
function watchForUpdates(registered: ServiceWorkerRegistration): void {
  registration = registered;
  function look(): void {
    // A first version waits only for a moment, and for nobody.
    if (registered.waiting && registered.active) update.value ??= "ready";
    registered.installing?.addEventListener("statechange", look);
  }
  registered.addEventListener("updatefound", look);
  look();
}

export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  // Another tab may already have switched.
  if (registration?.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
  else location.reload();
}
