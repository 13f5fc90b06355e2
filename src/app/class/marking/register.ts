import { NoRun, type Obstacle } from "../../../runner/no-run.ts";
import { USUAL_TASK } from "../../../tasks/list.ts";
import { refreshLargeStorage } from "../../large-storage.ts";
import {
  type Drop,
  erasePile,
  inOrder,
  type LeftOut,
  type Note,
  noteKey,
  type Pile,
  papersIn,
  readPile,
  saveDrop,
  saveMark,
  saveNote,
  saveTask,
} from "../../marking-pile.ts";
import { computed, type ReadonlySignal, signal } from "../../signals.ts";
import { keepStorage, ownStore } from "../../storage.ts";
import { CUSTOM } from "../../tasks/local-link.ts";
import { savedTask } from "../../tasks/saved.ts";
import { parseAssignment, taskOfWork } from "./asked.ts";
import { type Assignment, paramsIn, queryOf } from "./assignment.ts";
import type { Given, Refusal } from "./intake.ts";
import { type Content, contentOf } from "./kinds.ts";
import { Marker } from "./marker.ts";
import { isOfOtherBuild, type Row, resultOf, rowUnder } from "./row.ts";
import { workIn } from "./work.ts";

type Activity = "idle" | "loading" | "marking" | Obstacle;
type Problem = "unsaved" | "partial" | "task-gone" | "needs-reload";

/** One learner's table in this tab: what is saved, and what could not be. */
export class Register {
  /** What was saved has been looked for. */
  readonly isOpen = signal(false);
  readonly assignment = signal<Assignment>({ task: USUAL_TASK });
  readonly rows = signal<readonly Row[]>([]);
  /** By `noteKey`. */
  readonly notes = signal<ReadonlyMap<string, Note>>(new Map());
  readonly activity = signal<Activity>("idle");
  /** How far an engine has loaded, in per cent. */
  readonly loaded = signal(0);
  /** How many drops are being read. */
  readonly reading = signal(0);
  readonly problem = signal<Problem | undefined>(undefined);
  private readonly drops = signal<readonly Drop[]>([]);
  readonly leftOut: ReadonlySignal<readonly LeftOut[]> = computed(() =>
    this.drops.value.flatMap(({ leftOut }) => leftOut),
  );

  private readonly unsaved = new Set<Drop>();
  /** Notes that storage does not hold yet. */
  private readonly unsavedNotes = new Map<string, Note>();
  /** The teacher has chosen the task of this table, so the work's own word on it does not count. */
  private isChosen = false;
  /** The task that storage was last known to hold. Any other there is another tab's choice. */
  private savedTask: string | undefined;
  /** Work that began before an erasure must leave nothing behind. */
  private erasures = 0;
  private marker: Marker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isRefreshDue = false;

  constructor(private readonly learnerId: string) {
    this.refresh();
  }

  /** Catches up with storage. */
  refresh(): void {
    if (this.isRefreshDue) return;
    this.isRefreshDue = true;
    this.inTurn(async () => {
      this.isRefreshDue = false;
      // It stands for all that were asked for since, also after an erasure.
      const isWanted = this.untilErased();
      const pile = await readPile(this.learnerId, this.drops.peek()).catch(() => undefined);
      if (pile && isWanted())
        await this.adopt(pile, isWanted).catch(() => {
          this.problem.value = "needs-reload";
        });
      this.isOpen.value = true;
    });
  }

  /** Adds files and marks them. It tells why, if that gave no rows. */
  take(given: Promise<readonly Given[]>): Promise<Refusal | "is-task" | undefined> {
    this.reading.value++;
    return this.inTurn(async (isWanted) => {
      const held = this.drops.peek();
      const taken = await workIn(
        await given,
        held.flatMap(({ papers }) => papers),
      );
      if (!taken.ok) return taken.error;
      const id = crypto
        .getRandomValues(new Uint32Array(2))
        .reduce((all, part) => all + part.toString(36), "");
      const { leftOut, papers: all } = taken.value;
      const isFree = held.length === 0 && !this.isChosen;
      const { task: meant, papers } = isFree
        ? await taskOfWork(all, ownStore(this.learnerId))
        : { papers: all };
      const drop = { id, order: Math.max(0, ...held.map(({ order }) => order)) + 1, papers, leftOut };
      const rows = await this.rowsOf([...held, drop]).catch(() => undefined);
      if (!rows) return "needs-reload";
      if (!isWanted()) return undefined;
      if (meant && meant !== this.assignment.peek().task) this.changeTo({ task: meant });
      // Saved before it is shown, so that a row once seen is there after a reload.
      const task = queryOf(this.assignment.peek());
      const isSaved = await this.saving(saveDrop(this.learnerId, drop, task, isWanted));
      if (!isWanted()) return undefined;
      if (!isSaved) this.unsaved.add(drop);
      else this.savedTask ??= task;
      keepStorage();
      this.show([...held, drop], rows);
      this.markRest();
      return drop.papers.length > 0 ? undefined : "only-clutter";
    }).finally(() => this.reading.value--);
  }

  /** Marks again whatever the change bears on. */
  assign(next: Assignment, isChosen = true): void {
    const wasGone = this.problem.peek() === "task-gone";
    if (wasGone) this.problem.value = undefined;
    if (!this.changeTo(next) && !wasGone) return;
    this.isChosen = isChosen;
    if (this.drops.peek().length > 0 || this.reading.peek() > 0) this.keepTask();
  }

  /** Files that are given from now on are read once this is done. */
  waitFor(work: Promise<unknown>): void {
    this.inTurn(() => work);
  }

  /** The task has been deleted. A table that has files keeps it until the page closes. */
  loseTask(): void {
    if (this.drops.peek().length === 0) this.changeTo({ task: USUAL_TASK });
  }

  /** Saves the task, and marks under it. */
  private keepTask(): void {
    const task = queryOf(this.assignment.peek());
    // In turn, because a drop that is being saved has the old task.
    this.inTurn(async (isWanted) => {
      if (isWanted() && (await this.saving(saveTask(this.learnerId, task)))) this.savedTask = task;
    });
    this.markRest();
  }

  note(file: string, note: Note): void {
    const taskId = this.assignment.peek().task.id;
    const key = noteKey(file, taskId);
    this.unsavedNotes.set(key, note);
    this.notes.value = new Map(this.notes.peek()).set(key, note);
    this.inTurn(async () => {
      const isLatest = (): boolean => this.unsavedNotes.get(key) === note;
      const isSaved = isLatest() && (await this.saving(saveNote(this.learnerId, file, taskId, note)));
      // A note is saved only beside its file.
      if (isSaved && isLatest() && this.unsaved.size === 0) this.unsavedNotes.delete(key);
    });
  }

  /** Marks each row that has no result, in order. */
  async markRest(): Promise<void> {
    if (this.marker || this.problem.peek() === "task-gone") return;
    const marker = new Marker((part) => {
      this.activity.value = part === undefined ? "marking" : "loading";
      this.loaded.value = Math.floor(100 * (part ?? 0));
    });
    this.marker = marker;
    const assignment = this.assignment.peek();
    // An engine that cannot be had must not hold up the files that do not need it.
    const missing = new Map<Content["kind"], Obstacle>();
    const next = (): Row | undefined =>
      this.rows.peek().find(({ result, content }) => !result && !missing.has(content.kind));
    try {
      for (let row = next(); row; row = next()) {
        this.activity.value = "marking";
        const found = await marker.mark(row, assignment).catch((error: unknown) => {
          if (!(error instanceof NoRun)) throw error;
          missing.set(row.content.kind, error.obstacle);
          return undefined;
        });
        if (this.marker !== marker) return;
        if (!found) continue;
        const result = resultOf(row, assignment, found);
        const cached = { ...result, outcome: undefined };
        // In turn, so that it follows its task; and before it is shown, so that it is there after a reload.
        await this.inTurn(() => this.saving(saveMark(this.learnerId, row.id, queryOf(assignment), cached)));
        if (this.marker !== marker) return;
        this.rows.value = this.rows.peek().map((one) => (one.id === row.id ? { ...one, result } : one));
      }
    } finally {
      if (this.marker === marker) this.end([...missing.values()][0] ?? "idle");
    }
  }

  stop(): void {
    if (this.marker) this.end("stopped");
  }

  clear(): void {
    erasePile(this.learnerId);
  }

  /** Drops all that is in memory, and all that is on its way there. */
  forget(): void {
    this.erasures++;
    this.unsaved.clear();
    this.unsavedNotes.clear();
    this.isChosen = false;
    this.savedTask = undefined;
    this.end("idle");
    this.problem.value = undefined;
    this.notes.value = new Map();
    // An erased task must not stay on screen.
    const { spec } = this.assignment.peek().task;
    if (spec && !savedTask(spec.id, ownStore(this.learnerId))) this.assignment.value = { task: USUAL_TASK };
    this.show([], []);
  }

  private untilErased(): () => boolean {
    const { erasures } = this;
    return () => this.erasures === erasures;
  }

  /** Only one piece of work at a time may change the files. */
  private inTurn<T>(work: (isWanted: () => boolean) => Promise<T>): Promise<T> {
    const isWanted = this.untilErased();
    const done = this.queue.then(() => work(isWanted));
    this.queue = done.catch(() => {});
    return done;
  }

  private saving(write: Promise<void>): Promise<boolean> {
    const isWanted = this.untilErased();
    return write.then(
      () => true,
      () => {
        if (isWanted()) this.problem.value = "unsaved";
        return false;
      },
    );
  }

  private async adopt(
    { drops: saved, isPartial, task, marks, notes }: Pile,
    isWanted: () => boolean,
  ): Promise<void> {
    const drops = inOrder([...new Set([...saved, ...this.unsaved])]);
    const rows = await this.rowsOf(drops);
    const params = task !== undefined && task !== this.savedTask ? paramsIn(task) : undefined;
    if (params?.task === CUSTOM) await refreshLargeStorage();
    if (!isWanted()) return;
    const chosen = params && parseAssignment(params, ownStore(this.learnerId));
    // A task that is gone is looked for again, since an import may bring it back.
    const isGone = params?.task === CUSTOM && !chosen?.ok;
    this.savedTask = isGone ? undefined : task;
    if (chosen?.ok) this.changeTo(chosen.value);
    if (isGone) this.problem.value = "task-gone";
    else if (this.problem.peek() === "task-gone") this.problem.value = undefined;
    this.notes.value = new Map([...notes, ...this.unsavedNotes]);
    if (isPartial) this.problem.value ??= "partial";
    this.show(drops, rows, marks);
    if (rows.length === 0) this.end("idle");
    // The task has been rewritten since. Its marks can be saved only under its new name.
    else if (chosen?.ok && params?.task === CUSTOM && queryOf(chosen.value) !== task) this.keepTask();
    // What an update took is made again unasked. What the teacher stopped, or a crash cut short, waits to be asked.
    if (!this.isOpen.peek() && [...marks.values()].some(isOfOtherBuild)) this.markRest();
  }

  /** Rejects where the reader of text cannot be loaded. */
  private async rowsOf(drops: readonly Drop[]): Promise<Row[]> {
    const known = new Map(this.rows.peek().map(({ id, content }) => [id, content]));
    const rows: Row[] = [];
    for (const one of papersIn(drops))
      rows.push({ ...one, content: known.get(one.id) ?? (await contentOf(one.paper)) });
    return rows;
  }

  private show(drops: readonly Drop[], rows: readonly Row[], marks?: Pile["marks"]): void {
    const results = new Map(this.rows.peek().map(({ id, result }) => [id, result]));
    this.drops.value = drops;
    this.rows.value = rows.map((row) =>
      rowUnder({ ...row, result: results.get(row.id) }, this.assignment.peek(), marks?.get(row.id)),
    );
  }

  /** False if it is no change. */
  private changeTo(next: Assignment): boolean {
    if (queryOf(next) === queryOf(this.assignment.peek())) return false;
    this.end("idle");
    this.assignment.value = next;
    this.show(this.drops.peek(), this.rows.peek());
    return true;
  }

  private end(how: Activity): void {
    this.marker?.stop();
    this.marker = undefined;
    this.activity.value = how;
  }
}
