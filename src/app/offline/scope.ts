// TypeScript's own types for a service worker cannot be loaded beside those for a page.

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly data: { readonly type?: string } | null };
  fetch: LastingEvent & { readonly request: Request; respondWith(response: Promise<Response>): void };
}

interface Tab {
  readonly url: string;
  navigate(url: string): Promise<unknown>;
}

export interface ServiceWorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly Tab[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}
