// The real sandbox and the real engines, with this process standing in for the worker.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { performance } from "node:perf_hooks";
import { loadPyodide } from "pyodide";
import { onTestFinished } from "vitest";
import { answering } from "../../src/runner/engine.ts";
import { bootQuickJs } from "../../src/runner/javascript/engine.ts";
import { LANGUAGES, languageNamed } from "../../src/runner/languages.ts";
import { bootNative, headerName } from "../../src/runner/native/engine.ts";
import { COMPILER, RESOURCES } from "../../src/runner/native/names.ts";
import { loadSnapshot, makeSnapshot, pythonEngine } from "../../src/runner/python/engine.ts";
import { Sandbox } from "../../src/runner/sandbox.ts";
import { blankForm } from "../../src/tasks/custom/form.ts";
import { makeTask } from "../../src/tasks/custom/make.ts";
import { ALL_TASKS } from "../../src/tasks/list.ts";

const QUICKJS = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");

const COMPILER_FOLDER = "node_modules/@yowasp/clang/gen";

let compiler: Promise<unknown> | undefined;
/** Its precompiled header takes ten seconds to make, so test processes share it on disk. */
async function bootCompiler() {
  const read = (path) => readFileSync(path).buffer;
  const name = `node_modules/.cache/hanoi-lab/${headerName(statSync(`${COMPILER_FOLDER}/${RESOURCES}`).size)}`;
  const files = Object.fromEntries(
    [COMPILER, RESOURCES].map((one) => [one, read(`${COMPILER_FOLDER}/${one}`)]),
  );
  return bootNative({ ...files, ...(existsSync(name) && { header: read(name) }) }, (header) => {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(`${name}.${process.pid}`, new Uint8Array(header));
    renameSync(`${name}.${process.pid}`, name);
  });
}
const sharedCompiler = () => {
  compiler ??= bootCompiler();
  return compiler;
};

let snapshot: ArrayBuffer | undefined;
const BOOTS = {
  javascript: () => bootQuickJs(readFileSync(QUICKJS)),
  c: sharedCompiler,
  cpp: sharedCompiler,
  async python() {
    snapshot ??= await makeSnapshot(loadPyodide);
    const pyodide = await loadSnapshot(loadPyodide, snapshot);
    const engine = pythonEngine(pyodide);
    const memory = () => pyodide._module.HEAPU8;
    const unused = memory().slice();
    return { ...engine, recycle: () => memory().fill(0, unused.length).set(unused) };
  },
};

/** The limits go by this process's own work, so that a busy machine changes no verdict. */
function busyMs() {
  // Python asks some 100,000 times a second, and each answer is a system call.
  if (performance.now() - askedAt > 1) [askedAt, used] = [performance.now(), process.cpuUsage().user / 1000];
  return used * pace;
}
let [pace, askedAt, used] = [1, 0, 0];

/** Time passes ten times as fast until the test ends, for a program that would only spin. */
export function hurry() {
  pace = 10;
  onTestFinished(() => {
    pace = 1;
  });
}

/** How many workers have run something, in all languages. */
export const workers = { used: 0 };

/**
 * A new engine for each of hundreds of programs would take minutes, so the stand-ins pass on an engine that was
 * left clean, with its memory put back. Files and timers stay, so isolation is tested in the browser.
 */
function standIns(boot) {
  const idle = [];
  return () => {
    let [engine, state] = [];
    async function takeEngine() {
      engine = idle.pop();
      engine?.recycle?.();
      engine ??= await boot();
      return engine;
    }
    const answer = answering(
      takeEngine,
      (data) => {
        if (data.type === "free" && !state) workers.used++;
        state = data.engine ?? state;
        worker.onmessage({ data });
      },
      busyMs,
    );
    const worker = {
      terminate() {
        if (state === "clean") idle.push(engine);
      },
      postMessage: answer,
    };
    return worker;
  };
}

const sandboxes = {};

/** Runs the jobs of one program. */
export function jobRunner(language) {
  if (!sandboxes[language]) {
    const source = { files: [], createWorker: standIns(BOOTS[language]) };
    sandboxes[language] = new Sandbox({ ...languageNamed(language), engine: async () => ({ source }) });
  }
  sandboxes[language].freshen();
  return async (job) => {
    let began = busyMs();
    // The last word on progress comes once the engine has started.
    const run = await sandboxes[language].run(job, () => {
      began = busyMs();
    });
    return { ...run, seconds: (busyMs() - began) / 1000 };
  };
}

/** Runs one program as the tower's task does, with the answers to its questions. */
export function runner(language, code) {
  const run = jobRunner(language);
  return (answers = []) => run({ code, answers, effects: ["move"], watchesLists: true });
}

export function programOf(language, code) {
  const run = jobRunner(language);
  return { code, run: (variation) => run({ code, ...variation, effects: ["move"], watchesLists: true }) };
}

export const taskNamed = (id) => ALL_TASKS.find((task) => task.id === id);

export const markedAs = (id, language, code, size = 3) =>
  taskNamed(id).mark({ code, size }, jobRunner(language));

/** Tables of answers need not name each one's language. */
export const languageOf = (code) =>
  LANGUAGES.find(({ isTyped, isLikeIt }) => isTyped && isLikeIt(code))?.id ??
  (/console\.log|function |=>/.test(code) ? "javascript" : "python");

/** What a teacher's form makes: a task's data, or a refusal. */
export function madeFrom(form) {
  const language = languageOf(form.solution ?? "");
  return makeTask(
    { ...blankForm("a1", { id: language }), title: "A task", language, ...form },
    jobRunner(language),
  );
}

/** The verdict and the row that Marking gives. */
export async function rowFor(task, code, run = jobRunner(languageOf(code))) {
  const marked = await task.mark({ code, size: 3, countsAll: true }, run);
  return { verdict: marked.verdict, ...marked.row("en") };
}
