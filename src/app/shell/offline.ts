import { createSignal, useSignal } from "../signal.ts";

const updates = createSignal();
let waiting: ServiceWorker | null = null;

/** The app is served by a host, and is not the one-file copy or the development server. */
export const HOSTED: boolean = import.meta.env.MODE === "production";

/** Has the service worker store the app, once the first screen is up. Plain HTTP on a LAN has none. */
export async function keepForOffline(): Promise<void> {
  if (!HOSTED || !("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./sw.js");
  const look = (): void => {
    waiting = navigator.serviceWorker.controller && registration.waiting;
    updates.fire();
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
}

/** Where a new version waits: the function that switches to it. Nothing reloads until it is called. */
export function useUpdate(): (() => void) | undefined {
  const worker = useSignal(updates, () => waiting);
  if (!worker) return undefined;
  return () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    // Another tab may already have switched.
    if (worker.state === "installed") worker.postMessage({ type: "SKIP_WAITING" });
    else location.reload();
  };
}
