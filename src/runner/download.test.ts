import { afterEach, expect, test, vi } from "vitest";
import { download } from "./download.ts";
import { fingerprint } from "./fingerprint.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const bytes = (text) => new TextEncoder().encode(text);
const files = ["one", "two"].map((name) => ({ name, url: name, ...fingerprint(bytes(`file ${name}`)) }));
const right = (url) => new Response(`file ${url}`);
const silent = (_, { signal }) =>
  new Promise((_, reject) =>
    signal.aborted ? reject(signal.reason) : signal.addEventListener("abort", reject),
  );

/** Downloads both files from `answer`, with `store` as what is kept. */
function start(answer, store = new Map()) {
  const fetch = vi.fn(async (...request) => answer(...request));
  vi.stubGlobal("fetch", fetch);
  const kept = {
    read: async (url) => (store.has(url) ? bytes(store.get(url)).buffer : undefined),
    write: async (url, data) => store.set(url, new TextDecoder().decode(data)),
    keepOnly: async () => {},
  };
  const [progress, stopping] = [vi.fn(), new AbortController()];
  return { done: download({ files, kept }, progress, stopping.signal), fetch, progress, stopping, store };
}

test.each([
  ["a filter's page", () => new Response("<html>Blocked</html>"), "download-blocked"],
  ["other bytes of the same length", () => new Response("file 0ne"), "download-blocked"],
  ["a part of the file", () => new Response("file"), "download-blocked"],
  ["a refusal", () => new Response("", { status: 403 }), "download-blocked"],
  ["no such file", () => new Response("", { status: 404 }), "download-missing"],
  ["a server's error", () => new Response("", { status: 503 }), "download-failed"],
  ["no connection", () => Promise.reject(new TypeError("Failed to fetch")), "download-failed"],
])("%s is named, and not kept", async (_, wrong, obstacle) => {
  const { done, store } = start((url) => (url === "one" ? wrong() : right(url)));
  await expect(done).rejects.toMatchObject({ obstacle });
  expect(store.has("one")).toBe(false);
});

test("a right copy needs no request, and a wrong one is replaced", async () => {
  const { done, fetch, store, progress } = start(
    right,
    new Map(Object.entries({ one: "file one", two: "<html>" })),
  );
  expect(new TextDecoder().decode((await done).two)).toBe("file two");
  expect([fetch.mock.calls.map(([url]) => url), store.get("two")]).toEqual([["two"], "file two"]);
  expect(progress).toHaveBeenLastCalledWith(1);
});

test("a wrong answer from the HTTP cache is asked for again", async () => {
  const { done } = start((url, { cache }) => (cache === "reload" ? right(url) : new Response("<html>")));
  expect(Object.keys(await done)).toEqual(["one", "two"]);
});

test("once one file has failed, the others report no more progress", async () => {
  let arrive: (response: Response) => void;
  const late = new Promise((resolve) => {
    arrive = resolve;
  });
  const { done, progress, store } = start((url) =>
    url === "one" ? new Response("", { status: 500 }) : late,
  );
  await expect(done).rejects.toThrow();
  arrive(right("two"));
  await vi.waitUntil(() => store.has("two"));
  expect(progress).not.toHaveBeenCalled();
});

test("a connection that falls silent fails", async () => {
  vi.useFakeTimers();
  const failure = expect(start(silent).done).rejects.toMatchObject({ obstacle: "download-failed" });
  await vi.advanceTimersByTimeAsync(60_000);
  await failure;
});

test("Stop ends the requests", async () => {
  vi.useFakeTimers();
  const { done, stopping } = start(silent);
  stopping.abort();
  await expect(done).rejects.toThrow();
});
