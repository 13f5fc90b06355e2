import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

/** A new version waits. Nothing reloads until `applyUpdate` is called. */
export const updateReady = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let activateWaiting: (() => void) | undefined;

/** Has the service worker store the app. Without one, as over plain HTTP, the app works only online. */
export function keepForOffline(): void {
  activateWaiting = registerSW({
    onRegisteredSW(_, registered) {
      registration = registered;
    },
    onNeedRefresh() {
      updateReady.value = true;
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
