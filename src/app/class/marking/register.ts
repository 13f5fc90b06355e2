import { type ReadonlySignal, signal } from "@preact/signals";
import { USUAL_DISKS } from "../../../game/sizes.ts";
import type { SetTask } from "../../../marking/exercises/tasks.ts";
import { type Mark, markHomework, markOfList } from "../../../marking/mark-homework.ts";
import { markList } from "../../../marking/mark-list.ts";
import type { Rules } from "../../../puzzle/rule-sets.ts";
import { NoRun, type Obstacle } from "../../../runner/no-run.ts";
import { whyNoPython } from "../../../runner/python/availability.ts";
import { Sandbox } from "../../../runner/sandbox.ts";
import { SOURCES } from "../../../runner/sources.ts";
import type { Paper } from "./intake.ts";
import { type Content, contentOf, type Trouble } from "./kinds.ts";

export interface Assignment {
  readonly task: SetTask;
  readonly rules?: Rules;
  /** The size that printed output must solve. */
  readonly disks?: number;
}

export interface Row {
  readonly id: number;
  /** Its path, with a number after it if another file has the same. */
  readonly name: string;
  readonly paper: Paper;
  readonly content: Content;
  /** Absent until it is marked. */
  readonly result?: Mark | Trouble;
}

type Activity = "idle" | "loading" | "marking" | Obstacle;

// They outlast the screen, so that a replay can be opened while the rest are marked.
const rows = signal<readonly Row[]>([]);
const doing = signal<Activity>("idle");
let assignment: Assignment = { task: "hanoi" };
let controller: AbortController | undefined;
let lastId = 0;

export const register: ReadonlySignal<readonly Row[]> = rows;
export const activity: ReadonlySignal<Activity> = doing;

const sandboxes = { python: new Sandbox(SOURCES.python), javascript: new Sandbox(SOURCES.javascript) };

async function resultOf({ content, paper }: Row, signal: AbortSignal): Promise<Mark | Trouble> {
  const { task, rules, disks } = assignment;
  if (content.kind === "trouble") return content.trouble;
  if (content.kind === "output")
    return task === "hanoi"
      ? markOfList(await markList(new Blob([paper.bytes]), { disks, rules }, () => {}, signal))
      : "needs-program";
  const missing = content.kind === "python" && whyNoPython();
  if (missing) return missing;
  const sandbox = sandboxes[content.kind];
  sandbox.freshen();
  return markHomework({ task, rules, code: content.text, disks: USUAL_DISKS }, (job) => {
    if (signal.aborted) throw new NoRun("stopped");
    return sandbox.run(job, (part) => {
      doing.value = part === undefined ? "marking" : "loading";
    });
  });
}

function end(how: Activity): void {
  controller?.abort();
  controller = undefined;
  for (const sandbox of Object.values(sandboxes)) sandbox.stop();
  doing.value = how;
}

export const stop = (): void => end("stopped");

/** Marks each row that has no result, in order. */
export async function markRest(): Promise<void> {
  if (controller) return;
  controller = new AbortController();
  const { signal } = controller;
  // An engine that cannot be had must not hold up the files that do not need it.
  const missing = new Map<Content["kind"], Obstacle>();
  const next = (): Row | undefined =>
    rows.peek().find(({ result, content }) => !result && !missing.has(content.kind));
  try {
    for (let row = next(); row; row = next()) {
      doing.value = "marking";
      const result = await resultOf(row, signal).catch((error: unknown) => {
        if (!(error instanceof NoRun)) throw error;
        missing.set(row.content.kind, error.obstacle);
        return undefined;
      });
      if (signal.aborted) return;
      rows.value = rows.peek().map((one) => (one === row ? { ...row, result } : one));
    }
  } finally {
    if (!signal.aborted) end([...missing.values()][0] ?? "idle");
  }
}

/** A second file of the same name may be another pupil's, even if it is the same, so both stay. */
export async function add(papers: readonly Paper[]): Promise<void> {
  const contents = await Promise.all(papers.map(contentOf));
  const all = [...rows.peek()];
  for (const [index, paper] of papers.entries()) {
    const namesakes = all.filter((row) => row.paper.path === paper.path).length;
    const name = namesakes > 0 ? `${paper.path} (${namesakes + 1})` : paper.path;
    all.push({ id: ++lastId, name, paper, content: contents[index] as Content });
  }
  rows.value = all;
  markRest();
}

export function clear(): void {
  end("idle");
  rows.value = [];
}

/** Marks again whatever the change bears on. */
export function assign(next: Assignment): void {
  const isOther = next.task !== assignment.task || next.rules !== assignment.rules;
  if (!isOther && next.disks === assignment.disks) return;
  end("idle");
  assignment = next;
  rows.value = rows
    .peek()
    .map((row) => (isOther || row.content.kind === "output" ? { ...row, result: undefined } : row));
  markRest();
}
