import { momentAt, snapshotOf, strideFrom } from "../../../trace/detail.ts";
import {
  cellsAt,
  countAt,
  GLOBALS,
  type Heap,
  type HeapObject,
  lastWriter,
  objectIn,
  pairsOf,
  textAt,
  type Value,
} from "../../../trace/heap.ts";
import { nodeName } from "../../../trace/node-kinds.ts";
import type { Call, Detail, Trace } from "../../../trace/trace.ts";

const MOST_SEARCHED = 300;

export interface Variable {
  readonly name: string;
  readonly value: Value;
  /** Where it is kept: the id of its scope, and its cell there. */
  readonly scope: number;
  readonly cell: number;
}

/** A run's data at one moment. */
export class Scene {
  readonly heap: Heap;
  /** The calls on the stack, outermost first. */
  readonly calls: readonly Call[];
  readonly step: bigint;

  /** `before` is the moment that the last press came from. */
  constructor(
    readonly trace: Trace,
    readonly detail: Detail,
    readonly moment: number,
    readonly before: number,
  ) {
    const { stack, step } = snapshotOf(trace, BigInt(moment));
    this.heap = detail.heap;
    this.calls = stack.map(({ call }) => call).filter(({ cached }) => !cached);
    this.step = step;
  }

  get running(): Call {
    return this.calls[this.calls.length - 1] ?? this.trace;
  }

  cellsOf(value: Value | undefined, moment = this.moment): readonly Value[] {
    const object = objectIn(this.heap, value);
    return object ? cellsAt(object, moment) : [];
  }

  textOf(value: Value, most?: number, moment = this.moment): string {
    return textAt(this.heap, value, moment, most);
  }

  /** For a line of text beside the drawing. */
  briefly(value: Value, most: number): string {
    return nodeName(this.heap, value, this.moment) ?? this.textOf(value, most);
  }

  /** A field of an object, or an entry of a dict whose key is that word. */
  fieldOf(value: Value | undefined, name: string, moment = this.moment): Value | undefined {
    return pairsOf(this.cellsOf(value, moment)).find(([key]) => key === name)?.[1];
  }

  variablesIn(scope: number | undefined): Variable[] {
    return pairsOf(this.cellsOf(scope)).map(([name, value], at) => ({
      name: String(name),
      value,
      scope: scope as number,
      cell: 2 * at + 1,
    }));
  }

  /** What a call can name: its own variables first, then the enclosing and the global ones. */
  inReachOf({ scope, enclosing }: Call): Variable[] {
    return [scope, enclosing, GLOBALS].flatMap((one) => this.variablesIn(one));
  }

  /** The value of a variable, or of a path such as `self.grid`, as a call sees it. */
  lookUp({ scope, enclosing }: Call, path: string): Value | undefined {
    const [name = "", ...fields] = path.split(".");
    const start = this.fieldOf(scope, name) ?? this.fieldOf(enclosing, name) ?? this.fieldOf(GLOBALS, name);
    return fields.reduce((value, field) => this.fieldOf(value, field), start);
  }

  /** A call's arguments are not changes. */
  hasChanged({ scope, name, value }: Variable): boolean {
    const old = this.fieldOf(scope, name, this.before);
    if (old === undefined)
      return (objectIn(this.heap, scope)?.writes[0]?.at ?? 0) <= this.before || scope === GLOBALS;
    const isWritten = (object: HeapObject): boolean =>
      countAt(object, this.moment) > countAt(object, this.before);
    return old !== value || this.objectsIn(value).some(isWritten);
  }

  /** The moment of the line that last set a variable, or changed something in its value. */
  lastWriterOf({ scope, cell, value }: Variable): number {
    const set = lastWriter(objectIn(this.heap, scope) as HeapObject, this.moment, cell) ?? 0;
    return Math.max(set, ...this.objectsIn(value).map((object) => lastWriter(object, this.moment) ?? 0));
  }

  private objectsIn(value: Value): HeapObject[] {
    const inside = new Set([value]);
    for (const one of inside)
      for (const part of this.cellsOf(one))
        if (typeof part === "number" && inside.size < MOST_SEARCHED) inside.add(part);
    return [...inside].flatMap((one) => objectIn(this.heap, one) ?? []);
  }
}

/** Undefined where the run has no detail. */
export function sceneAt(trace: Trace, position: bigint, byLine = false): Scene | undefined {
  const moment = momentAt(trace, position);
  if (!trace.detail || moment === undefined) return undefined;
  return new Scene(
    trace,
    trace.detail,
    moment,
    Number(strideFrom(trace, position, "into", false, byLine) ?? position),
  );
}
