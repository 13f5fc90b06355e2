import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { packed } from "./packed-run.ts";
import { Sandbox } from "./sandbox.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A sandbox whose workers take a program's text for the state that it leaves them in. */
function scripted(booted = "ready", bootMs = 0) {
  const workers = [];
  function createWorker() {
    const reply = (data) => worker.onmessage({ data });
    const worker = {
      ran: [],
      renewed: [],
      terminate: vi.fn(),
      postMessage({ type, job, supplies, renews }) {
        if (type === "boot") {
          worker.supplies = supplies;
          if (booted !== "ready") return reply({ type: "no-run", obstacle: booted });
          const ready = () => reply({ type: "ready", supplies: supplies.made ? undefined : { made: true } });
          return bootMs ? setTimeout(ready, bootMs) : ready();
        }
        const { code } = job;
        if (renews) worker.renewed.push(worker.ran.length);
        worker.ran.push(code);
        if (code === "endless") return reply({ type: "progress", progress: { output: "so far" } });
        if (code === "long") return reply({ type: "progress", progress: { isLong: true } });
        reply({ type: "result", run: packed({ events: [], output: code }) });
        if (code !== "stuck") reply({ type: "free", engine: code });
      },
    };
    workers.push(worker);
    return worker;
  }
  const sandbox = new Sandbox({ engine: async () => ({ source: { files: [], createWorker } }) });
  return {
    sandbox,
    workers,
    run: (code, onProgress = () => {}) => sandbox.run({ code }, onProgress),
    alive: () => workers.map(({ terminate }) => terminate.mock.calls.length === 0),
  };
}

test("an ordinary worker runs no second program, and only a clean one runs its program again", async () => {
  const { sandbox, run, workers, alive } = scripted();
  await run("clean");
  sandbox.freshen();
  for (const code of ["clean", "used", "broken", "clean"]) await run(code);
  expect(workers.map(({ ran }) => ran)).toEqual([["clean"], ["clean", "used"], ["broken"], ["clean"], []]);
  expect(alive()).toEqual([false, false, false, true, true]);
});

test("a worker that can be renewed is, before it takes another program", async () => {
  const { sandbox, run, workers } = scripted();
  for (const programs of [["renewable", "renewable"], ["renewable", "clean"], ["clean"]]) {
    sandbox.freshen();
    for (const code of programs) await run(code);
  }
  expect(workers.map(({ ran }) => ran.length)).toEqual([4, 1, 0]);
  expect(workers[0].renewed).toEqual([2]);
});

test("later workers start from what the first one made, and are not told as loading", async () => {
  const { sandbox, run, workers } = scripted();
  const [first, second] = [vi.fn(), vi.fn()];
  await run("clean", first);
  sandbox.freshen();
  await run("clean", second);
  expect(workers.map(({ supplies }) => supplies)).toEqual([{}, { made: true }, { made: true }]);
  expect([first.mock.calls, second.mock.calls]).toEqual([[[0], [undefined]], [[undefined]]]);
});

test("the wait for a worker counts as a run's time only if its program broke the last one", async () => {
  const { sandbox, run } = scripted("ready", 2000);
  async function secondsOf(code) {
    const running = run(code);
    await vi.advanceTimersByTimeAsync(2000);
    return (await running).seconds;
  }
  const seconds = [await secondsOf("used"), await secondsOf("broken"), await secondsOf("broken")];
  sandbox.freshen();
  expect([...seconds, await secondsOf("clean")]).toEqual([0, 0, 2, 0]);
});

test("an engine that is still in its program a second past the limit is ended, and its early output kept", async () => {
  const { run, alive } = scripted();
  const running = run("endless");
  await vi.advanceTimersByTimeAsync(5999);
  expect(alive()).toEqual([true, true]);
  await vi.advanceTimersByTimeAsync(1);
  expect(await running).toMatchObject({
    output: "so far",
    failure: { kind: "limit", limit: "seconds" },
    seconds: 6,
  });
  expect(alive()).toEqual([false, true]);
});

test("a program that will not leave keeps its result, and loses its worker", async () => {
  const { run, alive } = scripted();
  const running = run("stuck");
  await vi.advanceTimersByTimeAsync(1000);
  expect([await running, alive()]).toEqual([
    { events: [], output: "stuck", job: { code: "stuck" }, seconds: 1 },
    [false, true],
  ]);
});

test("Stop ends the run under way, and the next has a new worker", async () => {
  const { sandbox, run, alive } = scripted();
  const running = run("endless");
  await vi.advanceTimersByTimeAsync(100);
  sandbox.stop();
  await expect(running).rejects.toMatchObject({ obstacle: "stopped" });
  expect([(await run("clean")).output, alive()]).toEqual(["clean", [false, false, true, true]]);
});

test("Stop also ends a worker that is starting", async () => {
  const { sandbox, run, alive } = scripted("ready", 2000);
  const running = run("clean");
  await vi.advanceTimersByTimeAsync(100);
  sandbox.stop();
  await expect(running).rejects.toMatchObject({ obstacle: "stopped" });
  expect(alive()).toEqual([false]);
});

test("an engine that cannot be fetched or started says which", async () => {
  const offline = new Sandbox({ engine: () => Promise.reject(new TypeError("Failed to fetch")) });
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

test("a prepared worker serves the next run, and only one waits", async () => {
  const { sandbox, run, workers, alive } = scripted();
  sandbox.prepare();
  sandbox.prepare();
  await vi.advanceTimersByTimeAsync(0);
  expect(alive()).toEqual([true]);
  await run("clean");
  sandbox.prepare();
  await vi.advanceTimersByTimeAsync(0);
  expect([workers[0].ran, alive()]).toEqual([["clean"], [false, true]]);
});

test("an engine that fails to get ready is tried again by the run, which says why", async () => {
  const { sandbox, run, alive } = scripted("start-failed");
  sandbox.prepare();
  await vi.advanceTimersByTimeAsync(0);
  await expect(run("")).rejects.toMatchObject({ obstacle: "start-failed" });
  expect(alive()).toEqual([false, false]);
});

test("the detail of a slow run is begun beside it, and that of a quick or a long one in its own worker afterwards", async () => {
  const { sandbox, workers } = scripted();
  async function runTwice(code) {
    sandbox.freshen();
    const both = sandbox
      .run({ code, detailFollows: true }, () => {})
      .then(() => sandbox.run({ code, detail: true }, () => {}));
    await vi.advanceTimersByTimeAsync(600);
    const soFar = workers.flatMap(({ ran }) => (ran.includes(code) ? [ran.length] : []));
    await vi.runAllTimersAsync();
    await both;
    return [soFar, workers.flatMap(({ ran }) => ran).filter((one) => one === code).length];
  }
  expect([await runTwice("clean"), await runTwice("stuck"), await runTwice("long")]).toEqual([
    [[2], 2],
    [[1, 1], 2],
    [[1], 2],
  ]);
});
