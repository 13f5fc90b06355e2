// Where the calls stand in a list or a grid, by the variables that they index it with.
import type { Value } from "../../../trace/heap.ts";
import type { Call } from "../../../trace/trace.ts";
import type { Scene } from "./scene.ts";

export interface Place {
  readonly name: string;
  readonly at: number;
  readonly isParam: boolean;
}

const whole = (value: Value | undefined): number | undefined =>
  typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : undefined;

/** A call's variables that are places along one axis of a list, with its parameters first. */
export function placesOf(scene: Scene, call: Call, list: number, axis: number): Place[] {
  const names = (call.pointers ?? [])
    .filter((pointer) => pointer.axis === axis && scene.lookUp(call, pointer.list) === list)
    .map(({ variable }) => variable);
  return [...new Set(names)]
    .flatMap((name) => {
      const at = whole(call.scope ? scene.fieldOf(call.scope, name) : scene.lookUp(call, name));
      return at === undefined ? [] : [{ name, at, isParam: Boolean(call.params?.includes(name)) }];
    })
    .sort((one, other) => Number(other.isParam) - Number(one.isParam) || one.at - other.at);
}

/** The part of a list that the running call was given. The outermost call shows whether its end is in it. */
export function rangeOf(scene: Scene, list: number, length: number): [number, number] | undefined {
  function bounds(call: Call): number[] {
    const given = placesOf(scene, call, list, 0).filter(({ isParam }) => isParam);
    return given.map(({ name }) => Number(call.args[call.params?.indexOf(name) ?? -1]));
  }
  const outermost = scene.calls.find((call) => bounds(call).length === 2);
  const own = [...scene.calls].reverse().find(({ name }) => name === outermost?.name);
  if (!outermost || !own) return undefined;
  const widest = bounds(outermost);
  const [low, high] = [Math.min(...widest), Math.max(...widest)];
  if (low > 1 || high < length - 1) return undefined;
  // They keep their roles when they cross, as at the end of a search.
  const names = placesOf(scene, outermost, list, 0)
    .filter(({ isParam }) => isParam)
    .map(({ name }) => name);
  const [first, last] = (widest[0] === low ? names : names.reverse()).map((name) =>
    Number(own.args[own.params?.indexOf(name) ?? -1]),
  );
  return [first as number, (last as number) + Number(high < length)];
}

const visits = new WeakMap<Call, Map<string, Map<string, bigint>>>();

/** For each cell of a grid, the step at which a call first stood there. `names` are its parameters for row and column. */
export function firstVisits(
  { trace, detail }: Scene,
  { name, params = [] }: Call,
  names: readonly string[],
): Map<string, bigint> {
  const known = visits.get(trace) ?? new Map<string, Map<string, bigint>>();
  visits.set(trace, known);
  const key = `${name} ${names}`;
  if (!known.has(key)) {
    const places = names.map((one) => params.indexOf(one));
    const own = detail.calls.filter((call) => call.name === name).reverse();
    known.set(key, new Map(own.map(({ args, first }) => [String(places.map((at) => args[at])), first])));
  }
  return known.get(key) as Map<string, bigint>;
}
