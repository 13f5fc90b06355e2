// What follows from the flows of all functions together.
import type { Flow } from "../../runner/detail.ts";
import type { Definition } from "../../runner/syntax.ts";
import type { Pointer } from "../../trace/trace.ts";

/** Each call between two of the program's functions, with the pairs of an argument and its parameter. */
const callsBetween = (
  flows: readonly Flow[],
  definitions: readonly Definition[],
): [number, number, [string, string][]][] =>
  flows.flatMap(({ calls }, caller) =>
    calls.flatMap(([name, args]) =>
      definitions.flatMap((definition, callee): [number, number, [string, string][]][] =>
        definition.name === name
          ? [[caller, callee, definition.params.map((param, at) => [args[at] ?? "", param])]]
          : [],
      ),
    ),
  );

/**
 * For each function, the variables that are places in a list. One is if it indexes the list, if such a variable is
 * worked out from it, or if it is passed to or from one. So `lo` and `hi` are, though only `mid` ever indexes.
 */
export function pointersOf(flows: readonly Flow[], definitions: readonly Definition[]): Pointer[][] {
  const found = flows.map(() => new Map<string, Pointer>());
  const calls = callsBetween(flows, definitions);

  function add(which: number, pointer: Pointer): void {
    const { list, axis, variable } = pointer;
    const key = `${list} ${axis} ${variable}`;
    if (!variable || found[which]?.has(key)) return;
    found[which]?.set(key, pointer);
    for (const [sum, parts] of flows[which]?.sums ?? [])
      for (const part of sum === variable ? parts : []) add(which, { list, axis, variable: part });
    for (const [caller, callee, pairs] of calls) {
      if (caller === which) pass(callee, pairs, pointer);
      if (callee === which && caller < definitions.length)
        pass(
          caller,
          pairs.map(([arg, param]) => [param, arg]),
          pointer,
        );
    }
  }

  /** A list that is no argument is known to both functions by one name. */
  function pass(to: number, pairs: readonly [string, string][], { list, axis, variable }: Pointer): void {
    const named = pairs.find(([from]) => from === list)?.[1] ?? list;
    for (const [from, other] of pairs)
      if (from === variable && named) add(to, { list: named, axis, variable: other });
  }

  for (const [which, { indexes }] of flows.entries())
    for (const [list, axis, variable] of indexes) add(which, { list, axis, variable });
  return found.map((all) => [...all.values()]);
}

/** For each function, the names whose values it uses, itself or in the functions that it calls. */
export function readsOf(flows: readonly Flow[], definitions: readonly Definition[]): Set<string>[] {
  const calls = callsBetween(flows, definitions);
  return flows.map((_, which) => {
    const reached = new Set([which]);
    for (const one of reached) for (const [caller, callee] of calls) if (caller === one) reached.add(callee);
    return new Set([...reached].flatMap((one) => flows[one]?.reads ?? []));
  });
}
