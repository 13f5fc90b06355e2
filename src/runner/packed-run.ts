// Copying an object out of a worker costs ten times what a plain value does, and a run can have half a million.
import type { Shape } from "../turtle/effect.ts";
import type { Note } from "./detail.ts";
import type { Run, RunEvent } from "./run.ts";

/** A run on its way to the page. */
export interface PackedRun {
  readonly rest: Run;
  /** The parts of its events, one after another. */
  readonly parts: readonly unknown[];
  /** As JSON. */
  readonly notes: string | undefined;
}

const [WHOLE, CALL, RETURN, TURTLE] = [0, 1, 2, 3];
const NONE: readonly never[] = [];

export function packed(run: Run): PackedRun {
  const parts: unknown[] = [];
  function list(items: readonly unknown[] | undefined): void {
    parts.push(items?.length);
    for (const item of items ?? NONE) parts.push(item);
  }
  for (const event of run.events) {
    if (event.kind === "call") {
      parts.push(CALL, event.definition, event.argumentsId, event.line);
      list(event.values);
      list(event.args);
      list(event.self);
      list(event.lists);
    } else if (event.kind === "return") parts.push(RETURN, event.line, event.value, event.error, event.items);
    else if ("look" in event && !event.erases && !event.paper && (event.shape?.kind ?? "line") === "line") {
      const { shape } = event;
      parts.push(TURTLE, event.line, event.turtle, event.x, event.y, event.heading, event.look);
      list(shape?.points);
      if (shape?.kind === "line") parts.push(shape.pen, shape.width);
    } else {
      parts.push(WHOLE, event);
      continue;
    }
    list(event.variables);
  }
  const { detail } = run;
  return {
    rest: { ...run, events: [], detail: detail && { ...detail, notes: [] } },
    parts,
    notes: detail && JSON.stringify(detail.notes),
  };
}

export function unpacked({ rest, parts, notes = "[]" }: PackedRun): Run {
  let at = 0;
  // Each part has the type of the field that it was taken from.
  const next = <Part>(): Part => parts[at++] as Part;
  function list<Items>(): Items {
    const length = next<number | undefined>();
    at += length ?? 0;
    return (length ? parts.slice(at - length, at) : length === 0 ? NONE : undefined) as Items;
  }
  function nextEvent(): RunEvent {
    const form = next();
    if (form === WHOLE) return next();
    if (form === RETURN)
      return { kind: "return", line: next(), value: next(), error: next(), items: next(), variables: list() };
    if (form === CALL)
      return {
        kind: "call",
        definition: next(),
        argumentsId: next(),
        line: next(),
        values: list(),
        args: list(),
        self: list(),
        lists: list(),
        variables: list(),
      };
    return {
      kind: "effect",
      name: "turtle",
      line: next(),
      turtle: next(),
      x: next(),
      y: next(),
      heading: next(),
      look: next(),
      shape: lineThrough(list()),
      variables: list(),
    };
  }
  const lineThrough = (points: number[] | undefined): Shape | undefined =>
    points && { kind: "line", points, pen: next(), width: next() };

  const events: RunEvent[] = [];
  while (at < parts.length) events.push(nextEvent());
  return { ...rest, events, detail: rest.detail && { ...rest.detail, notes: JSON.parse(notes) as Note[] } };
}
