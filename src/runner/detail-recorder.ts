import type { Spelling } from "../trace/heap.ts";
import type { Flow, Note, Notes } from "./detail.ts";
import { LIMITS } from "./run.ts";

/** Keeps a run's notes, in their place among its events. */
export class DetailRecorder implements Notes {
  readonly notes: Note[] = [];
  isCut = false;
  private events = 0;
  private lines = 0;
  private cells = 0;

  constructor(
    readonly flows: readonly Flow[],
    readonly spelling: Spelling,
  ) {}

  /** False once there is no room for more. */
  add(note: Note, events: number): boolean {
    if (note[0] === "line") this.lines++;
    if (note[0] === "put") this.cells += note[4].length + 1;
    if (this.lines > LIMITS.lines || this.cells > LIMITS.cells) return false;
    if (events !== this.events) this.notes.push(["events", events]);
    this.events = events;
    this.notes.push(note);
    return true;
  }
}
