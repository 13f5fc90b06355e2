import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Sandbox } from "./sandbox.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A sandbox whose workers take a program's text for the state that it leaves them in. */
function scripted(booted = "ready") {
  const workers = [];
  function createWorker() {
    const reply = (data) => worker.onmessage({ data });
    const worker = {
      terminate: vi.fn(),
      postMessage({ type, job }) {
        const code = job?.code;
        if (type === "boot") reply({ type: booted });
        else if (code === "endless") reply({ type: "progress", progress: { output: "so far" } });
        else {
          reply({ type: "result", run: { output: code } });
          if (code !== "stuck") reply({ type: "free", engine: code });
        }
      },
    };
    workers.push(worker);
    return worker;
  }
  const sandbox = new Sandbox(async () => ({ source: { files: [], createWorker } }));
  return {
    sandbox,
    run: (code) => sandbox.run({ code }, () => {}),
    alive: () => workers.map(({ terminate }) => terminate.mock.calls.length === 0),
  };
}

test("a used worker serves its own program's other sizes, and a broken one serves nothing", async () => {
  const { sandbox, run, alive } = scripted();
  await run("clean");
  sandbox.freshen();
  await run("used");
  await run("clean");
  expect(alive()).toEqual([true]);
  sandbox.freshen();
  await run("broken");
  expect(alive()).toEqual([false, false]);
});

test("an engine that is still in its program a second past the limit is ended, and its early output kept", async () => {
  const { run, alive } = scripted();
  const running = run("endless");
  await vi.advanceTimersByTimeAsync(5999);
  expect(alive()).toEqual([true]);
  await vi.advanceTimersByTimeAsync(1);
  expect(await running).toMatchObject({ output: "so far", failure: { kind: "limit", limit: "seconds" } });
  expect(alive()).toEqual([false]);
});

test("a program that will not leave keeps its result, and loses its worker", async () => {
  const { run, alive } = scripted();
  const running = run("stuck");
  await vi.advanceTimersByTimeAsync(1000);
  expect([await running, alive()]).toEqual([{ output: "stuck" }, [false]]);
});

test("Stop ends the run under way, and the next has a new worker", async () => {
  const { sandbox, run, alive } = scripted();
  const running = run("endless");
  await vi.advanceTimersByTimeAsync(100);
  sandbox.stop();
  await expect(running).rejects.toMatchObject({ obstacle: "stopped" });
  expect([(await run("clean")).output, alive()]).toEqual(["clean", [false, true]]);
});

test("an engine that cannot be fetched or started says which", async () => {
  const offline = new Sandbox(() => Promise.reject(new TypeError("Failed to fetch")));
  await expect(offline.run({ code: "" }, () => {})).rejects.toMatchObject({ obstacle: "needs-reload" });
  await expect(scripted("unsupported").run("")).rejects.toMatchObject({ obstacle: "unsupported" });
  await expect(scripted("start-failed").run("")).rejects.toMatchObject({ obstacle: "start-failed" });
});

test("a program past the length limit starts no engine", async () => {
  const { run, alive } = scripted();
  expect([(await run("x".repeat(100_001))).failure, alive()]).toEqual([
    { kind: "limit", limit: "program" },
    [],
  ]);
});

test("a prepared engine serves the next run, and takes the place of a used one", async () => {
  const { sandbox, run, alive } = scripted();
  sandbox.prepare();
  sandbox.prepare();
  await run("used");
  expect(alive()).toEqual([true]);
  sandbox.prepare();
  await vi.advanceTimersByTimeAsync(0);
  expect(alive()).toEqual([false, true]);
  sandbox.freshen();
  await run("clean");
  expect(alive()).toEqual([false, true]);
});

test("an engine that fails to get ready is tried again by the run, which says why", async () => {
  const { sandbox, run, alive } = scripted("start-failed");
  sandbox.prepare();
  await vi.advanceTimersByTimeAsync(0);
  await expect(run("")).rejects.toMatchObject({ obstacle: "start-failed" });
  expect(alive()).toEqual([false, false]);
});
