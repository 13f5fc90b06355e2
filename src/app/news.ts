// What tabs tell each other. The browser itself tells them of writes to `localStorage`.

export interface News {
  /** What became of Marking's table, or `stored`: a value in the large storage was written. */
  readonly kind: "changed" | "erased" | "stored";
  /** Absent for everyone. */
  readonly learnerId?: string;
  /** Present where all other progress was erased with the table. */
  readonly progressErasedAt?: number;
}

const listeners = new Set<(news: News) => void>();
const otherTabs = typeof BroadcastChannel === "function" ? new BroadcastChannel("hanoi-lab:news") : undefined;

function tellThisTab(news: News): void {
  for (const listener of listeners) listener(news);
}
otherTabs?.addEventListener("message", ({ data }) => tellThisTab(data));

export function onNews(listener: (news: News) => void): void {
  listeners.add(listener);
}

export function tellOtherTabs(news: News): void {
  otherTabs?.postMessage(news);
}

export function tellEveryTab(news: News): void {
  tellOtherTabs(news);
  tellThisTab(news);
}
