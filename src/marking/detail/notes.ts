import type { Note, Notes } from "../../runner/detail.ts";
import type { RunEvent } from "../../runner/run.ts";
import type { Definition } from "../../runner/syntax.ts";
import { GLOBALS, type HeapObject, type Value } from "../../trace/heap.ts";
import type { Call, Detail, Moment, Pointer } from "../../trace/trace.ts";
import { Contents } from "./contents.ts";
import { pointersOf, readsOf } from "./pointers.ts";

/** The events that a run has with and without the detail. Notes count only these. */
export const isShared = ({ kind }: RunEvent): boolean => kind !== "list" && kind !== "put" && kind !== "keep";

/** The notes that are steps of the trace. */
export type StepNote = Exclude<Note, readonly ["line" | "new" | "put" | "scopes" | "events", ...unknown[]]>;

/** What the detail knows of a call as it begins. */
export interface Beginning {
  readonly scope: number;
  readonly enclosing?: number;
  readonly pointers: readonly Pointer[];
  /** Calls share this if their arguments, and the outside data that they use, are equal. */
  readonly fingerprint: number;
  /** An object stands as its id. */
  readonly args: readonly (Value | undefined)[];
}

interface Tracer {
  running(): Call;
  step(note: StepNote): void;
}

/** Goes through a run's notes in step with its events, and makes the moments and the heap of its trace. */
export class NoteReader {
  readonly pointers: readonly Pointer[][];
  private readonly reads: readonly Set<string>[];
  private readonly objects = new Map<number, HeapObject>();
  private readonly contents = new Contents(this.objects);
  private readonly moments: Moment[] = [{ step: 0 }];
  private readonly stops: number[] = [];
  /** For each call, the moment of its present line, or of its start. */
  private readonly writers = new Map<Call, number>();
  private scopes: readonly [own: number, enclosing: number] | undefined;
  private next = 0;
  private lastStep = 0;
  private lastWrite = 0;
  private events = 0;
  private isOver = false;

  constructor(
    private readonly notes: Notes,
    private readonly definitions: readonly Definition[],
    private readonly tracer: Tracer,
  ) {
    this.pointers = pointersOf(notes.flows, definitions);
    this.reads = readsOf(notes.flows, definitions);
  }

  /** The notes have run out before the run has. */
  get hasEnded(): boolean {
    return this.isOver;
  }

  /** Reads up to the next event that both runs have. */
  beforeEvent(): void {
    if (this.isOver) return;
    this.readWhile(() => true);
    this.isOver ||= this.notes.isCut && this.next >= this.notes.notes.length;
    this.events++;
  }

  /** Reads through the next run of a line, for an effect that the second run has no event for. */
  throughLine(line: number): void {
    const { notes } = this.notes;
    let end = this.next;
    const isAhead = (): boolean => end < notes.length && !this.isLater(notes[end] as Note);
    while (isAhead() && !(notes[end]?.[0] === "line" && notes[end]?.[1] === line)) end++;
    if (isAhead()) this.readWhile(([kind]) => this.next <= end || kind === "put" || kind === "new");
  }

  /** The trace has one more step. */
  step(step: bigint): void {
    if (!this.isOver) this.lastStep = this.moments.push({ step: Number(step) }) - 1;
  }

  begin(definition: Definition, isRecursive: boolean): Beginning | undefined {
    const [scope, enclosing] = (!this.isOver && this.scopes) || [];
    this.scopes = undefined;
    if (!scope) return undefined;
    const which = this.definitions.indexOf(definition);
    const own = this.contents.cellsOf(scope);
    const scopes = [scope, GLOBALS, ...(enclosing ? [enclosing] : [])];
    return {
      scope,
      enclosing: enclosing || undefined,
      pointers: this.pointers[which] ?? [],
      fingerprint: isRecursive ? this.contents.fingerprint(scopes, this.reads[which] as Set<string>) : 0,
      args: definition.params.map((param) => own.find((_, at) => at % 2 === 1 && own[at - 1] === param)),
    };
  }

  finish(root: Call, calls: readonly Call[]): Detail {
    const { isCut, spelling } = this.notes;
    const changesLast = !isCut && this.lastWrite > this.lastStep;
    if (!isCut) this.stop(0, root);
    const { moments, stops, objects } = this;
    // What only a helper holds, such as a decorator's cache, is not worth a pane.
    const scopes = [
      GLOBALS,
      ...calls.flatMap(({ minor, scope, enclosing }) => (minor ? [] : [scope, enclosing])),
    ];
    const hasData = [...new Set(scopes)].some((id) =>
      objects.get(id ?? 0)?.writes.some(({ cells }) => cells.some((cell) => typeof cell === "number")),
    );
    return { heap: { objects, spelling }, moments, stops, calls, hasData, changesLast, isCut };
  }

  private isLater(note: Note): boolean {
    return note[0] === "events" && note[1] > this.events;
  }

  private readWhile(isWanted: (note: Note) => boolean): void {
    for (let note = this.notes.notes[this.next]; note && !this.isLater(note) && isWanted(note); ) {
      this.read(note);
      note = this.notes.notes[++this.next];
    }
  }

  private stop(line: number, call: Call): void {
    this.stops.push(this.moments.length);
    this.writers.set(call, this.moments.length);
    this.moments.push({ step: (this.moments[this.moments.length - 1] as Moment).step, line, call });
  }

  private read(note: Note): void {
    if (note[0] === "line") this.stop(note[1], this.tracer.running());
    else if (note[0] === "scopes") this.scopes = [note[1], note[2]];
    else if (note[0] === "new") {
      const [, id, kind, name, open, close] = note;
      this.objects.set(id, { kind, name, brackets: [open, close], writes: [] });
    } else if (note[0] === "put") this.write(note);
    else if (note[0] !== "events") this.tracer.step(note);
  }

  private write([, id, start, removed, cells, unread]: Note & readonly ["put", ...unknown[]]): void {
    const { writes } = this.objects.get(id) as HeapObject;
    const at = this.moments.length;
    // Arguments are written by the call itself, whose moment comes next.
    const by = this.scopes ? at : (this.writers.get(this.tracer.running()) ?? at - 1);
    const write = { start, removed, cells, unread, at, by };
    writes.push(write);
    this.lastWrite = at;
    this.contents.apply(id, write);
  }
}
