// Follows a program's lines and data, and tells what has changed. ../detail.ts describes the notes.
import { RETURNED, unshown, type Value } from "../../trace/heap.ts";
import type { Note } from "../detail.ts";
import { UNSET_BYTE } from "./hooks.ts";
import type { Memory } from "./memory.ts";
import type { Variable } from "./program.ts";
import type { Step } from "./routine-rewriter.ts";
import { type Compound, isCompound, NOT_SET, type Seen, type Seer } from "./seeing.ts";
import { Shadow } from "./shadow.ts";
import type { Frame, Place, Stack } from "./stack.ts";

/** An object or a scope, with the cells that were last told. */
interface Held {
  readonly id: number;
  readonly key?: string;
  cells: readonly Value[];
  unread: number;
  /** Undefined once it is gone. */
  look: (() => readonly [cells: Value[], unread: number] | undefined) | undefined;
}

interface Running {
  readonly scope: Held;
  step: Step | undefined;
  /** The loop whose head it passed last, if no other line has run since. */
  turned?: Step;
  returned?: Seen;
}

const [MOST_ITEMS, MOST_ROWS, MOST_NEW_CELLS] = [1000, 40, 30_000];
const TOLD_TOGETHER = 10;
const BRACKETS: Readonly<Record<string, string>> = {
  list: "[]",
  tuple: "[]",
  set: "[]",
  dict: "{}",
  object: "{}",
};
export const SPELLING = { comma: ",", colon: ":", field: '"%":' };

export class Follower {
  readonly shadow = new Shadow<Held>();
  private readonly held = new Map<string, Held>();
  /** Those on the stack, with their addresses. */
  private local: (readonly [number, Held])[] = [];
  /** Those in each block of the heap, by its start. */
  private readonly inBlock = new Map<number, Held[]>();
  private readonly running: Running[] = [];
  private made = 0;

  constructor(
    private readonly memory: Memory,
    private readonly stack: Stack,
    private readonly seer: Seer,
    private readonly note: (note: Note) => void,
    globals: readonly Variable[],
  ) {
    this.hold("scope", "", () => [this.cellsOf(globals), 0]);
    this.look();
  }

  /** Tells all that has changed. */
  look(): void {
    const { shadow, memory } = this;
    memory.watcher = shadow;
    let room = MOST_NEW_CELLS;
    for (const one of shadow.stale) {
      shadow.stale.delete(one);
      shadow.reader = one;
      const [cells, unread] = (room > 0 ? one.look?.() : [[], 1]) ?? [one.cells, one.unread];
      if (one.cells.length === 0) room -= cells.length;
      this.update(one, cells, unread);
    }
    // A label must be the same as in the run without lines, so it is written without the shadow.
    [shadow.reader, memory.watcher] = [undefined, undefined];
  }

  enter(frame: Frame): void {
    this.look();
    const running: Running = {
      step: undefined,
      scope: this.hold("scope", "", () => [this.variablesOf(frame, running), 0]),
    };
    this.running.push(running);
    this.note(["scopes", running.scope.id, 0]);
    this.look();
  }

  /** Several statements on a line are one step, but each turn of a loop is another. */
  line(step: Step): void {
    const [running, frame] = [this.running[this.running.length - 1], this.stack.top];
    if (!running || !frame) return;
    const before = running.step?.line ?? 0;
    const isAgain = step.isTurn && running.turned === step;
    running.turned = step.isTurn ? step : step.line === before ? running.turned : undefined;
    running.step = step;
    this.shadow.stale.add(running.scope);
    if (step.line === before && !isAgain) return;
    // In a loop, a variable still holds what it had in the last turn.
    for (const variable of frame.routine.locals) {
      const place =
        variable.base === "frame" &&
        variable.line > before &&
        variable.line <= step.line &&
        this.stack.placeOf(variable, frame);
      if (place && before > 0 && !variable.isIndirect) this.shadow.unset(place.address, place.type.size);
    }
    this.look();
    this.note(["line", step.line]);
  }

  leave(returned: Seen | undefined): void {
    const running = this.running.pop();
    if (!running) return;
    running.returned = returned;
    if (returned && isCompound(returned)) this.shadow.stale.add(running.scope);
    this.look();
    running.scope.look = undefined;
    // Its frame lies below its caller's, and the next call will use the same addresses.
    const end = this.stack.frames[this.stack.frames.length - 2]?.address ?? 0;
    const callers = this.stack.frames[this.stack.frames.length - 2]?.placed ?? {};
    const floor = Math.min(end, ...Object.values(callers));
    this.drop(this.local.filter(([address]) => address < floor).map(([, one]) => one));
    this.local = this.local.filter(([address]) => address >= floor);
  }

  freed(start: number): void {
    this.drop(this.inBlock.get(start) ?? []);
    this.inBlock.delete(start);
  }

  private drop(all: readonly Held[]): void {
    for (const one of all) {
      one.look = undefined;
      this.held.delete(one.key ?? "");
    }
  }

  private hold(kind: Compound["kind"], name: string, look: Held["look"], key?: string): Held {
    const one = { id: ++this.made, key, cells: [], unread: 0, look };
    const [open = "", close = ""] = BRACKETS[kind] ?? "";
    this.note(["new", one.id, kind, name, open, close]);
    this.shadow.stale.add(one);
    return one;
  }

  private variablesOf(frame: Frame, { step, returned, scope }: Running): Value[] {
    const { self, params, locals } = frame.routine;
    const { line = 0, address = 0 } = step ?? {};
    const isThere = (one: Variable): boolean => {
      const place = one.line === line && this.stack.placeOf(one, frame);
      return (
        one.line < line || (place ? !this.memory.isUnset(place.address, Math.min(4, place.type.size)) : false)
      );
    };
    const inReach = locals.filter(
      (one) =>
        !one.name.startsWith("__") &&
        isThere(one) &&
        (one.ranges?.some(([from, to]) => address >= from && address < to) ?? true),
    );
    const owner = self?.type.kind === "pointer" && self.type.to.kind === "record" ? self.type.to : undefined;
    const all = [...(self && owner?.name && owner.fields.length > 0 ? [self] : []), ...params, ...inReach];
    // An inner variable hides an outer one.
    const cells = this.cellsOf(
      all.filter((one, at) => one.name && !all.slice(at + 1).some(({ name }) => name === one.name)),
      frame,
    );
    if (self && owner && !owner.name) {
      const closure = this.memory.word(this.stack.placeOf(self, frame)?.address ?? 0);
      for (const { name, type, offset } of owner.fields)
        cells.push(name, this.encode(this.seer.see({ type, address: closure + offset })));
    }
    // What has been destroyed on the way out stays as it was last seen.
    const kept = cells.map((cell, at) =>
      cell === NOT_SET.text && at % 2 && returned && cells[at - 1] === scope.cells[at - 1]
        ? (scope.cells[at] ?? cell)
        : cell,
    );
    return returned && isCompound(returned) ? [...kept, RETURNED, this.encode(returned)] : kept;
  }

  private cellsOf(variables: readonly Variable[], frame?: Frame): Value[] {
    return variables.flatMap((variable) => {
      const place = this.stack.placeOf(variable, frame);
      return [variable.name, place ? this.encode(this.seer.see(place)) : unshown(variable.type.name)];
    });
  }

  private encode(seen: Seen, isRow = false): Value {
    if (!isCompound(seen)) return seen.json ?? seen.text;
    const { kind, place } = seen;
    const { address, type } = place;
    const key = `${address} ${kind} ${type.size} ${type.name}`;
    const known = this.held.get(key);
    if (known) return known.id;
    const one: Held = this.hold(
      kind,
      kind === "object" ? type.name : "",
      () => this.partsOf(this.seer.see(place, isRow), isRow, one.cells.length),
      key,
    );
    this.held.set(key, one);
    const start = this.memory.blockAt(address)?.start;
    if (start !== undefined) this.inBlock.set(start, [...(this.inBlock.get(start) ?? []), one]);
    else if (this.stack.holds(address)) this.local.push([address, one]);
    return one.id;
  }

  private partsOf(seen: Seen, isRow: boolean, before: number): readonly [Value[], number] | undefined {
    if (!isCompound(seen)) return undefined;
    const { kind, names, count, place } = seen;
    const isGrid =
      place.type.kind === "array" && (place.type.of.kind === "array" || place.type.of.kind === "pointer");
    const isLargeGrid = (isGrid || isRow) && place.type.kind === "array";
    const most = Math.min(count, isLargeGrid ? MOST_ROWS : MOST_ITEMS);
    const parts = seen.parts(isRow ? most : Math.max(before, this.usedOf(place, most)));
    const cells = parts.map((part) => this.encode(this.seer.see(part, isGrid), isGrid));
    return [
      names ? names.flatMap((name, at) => [name, cells[at] as Value]) : cells,
      count - (kind === "dict" ? cells.length / 2 : cells.length),
    ];
  }

  /** An array is declared far larger than it gets, and its blank end would push the others off the screen. */
  private usedOf({ type, address }: Place, most: number): number {
    if (type.kind !== "array" || most <= 2 * TOLD_TOGETHER) return most;
    const { memory } = this;
    const { size } = type.of;
    function isBlank(start: number): boolean {
      const bytes = memory.bytes.subarray(start, start + Math.min(size, MOST_ITEMS));
      const isUnset = memory.isUnset(start, bytes.length);
      return (isUnset && size <= 8) || bytes.every((byte) => byte === 0 || (isUnset && byte === UNSET_BYTE));
    }
    let used = most;
    while (used > 0 && isBlank(address + (used - 1) * size)) used--;
    return Math.min(most, TOLD_TOGETHER * Math.ceil((used + 1) / TOLD_TOGETHER));
  }

  private update(one: Held, cells: readonly Value[], unread: number): void {
    const before = one.cells;
    const isAlike = cells.length === before.length && unread === one.unread;
    const put = (start: number, removed: number, added: number): void =>
      this.note(["put", one.id, start, removed, cells.slice(start, start + added), unread]);
    [one.cells, one.unread] = [cells, unread];
    if (isAlike) {
      for (let at = 0; at < cells.length; at++) if (cells[at] !== before[at]) put(at, 1, 1);
      return;
    }
    const shorter = Math.min(cells.length, before.length);
    let [start, kept] = [0, 0];
    while (start < shorter && cells[start] === before[start]) start++;
    while (start + kept < shorter && cells[cells.length - 1 - kept] === before[before.length - 1 - kept])
      kept++;
    put(start, before.length - start - kept, cells.length - start - kept);
  }
}
