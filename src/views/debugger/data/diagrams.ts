// What is drawn at a moment. A value's shape is found by what it holds, and never by its name.
import { objectIn, pairsOf, RETURNED, type Value } from "../../../trace/heap.ts";
import { type NodeKind, nodeKinds } from "../../../trace/node-kinds.ts";
import { cellsOf } from "./cells.ts";
import type { Diagram, Room, Shape } from "./diagram.ts";
import { gridOf, isGrid } from "./grid.ts";
import { nodesOf } from "./nodes.ts";
import type { Scene, Variable } from "./scene.ts";

const MOST_DIAGRAMS = 12;

/** Undefined for a primitive. */
export function shapeOf(scene: Scene, value: Value): Shape | undefined {
  const object = objectIn(scene.heap, value);
  const node = object && nodeKinds(scene.heap).get(value);
  if (!object || node) return node && (node.isChain ? "chain" : "tree");
  if (object.kind === "list" || object.kind === "tuple")
    return isGrid(scene, value as number) ? "grid" : "list";
  return object.kind === "set" ? "set" : object.name ? "object" : "dict";
}

/** Those that the running call can name, and those of the recursion that a helper works for, with their objects' fields. */
function drawnVariables(scene: Scene): Variable[] {
  const recursion = [...scene.calls].reverse().find(({ minor }) => !minor);
  const helped = recursion && recursion !== scene.running ? scene.variablesIn(recursion.scope) : [];
  const all = [...scene.inReachOf(scene.running), ...helped].filter(({ value }) => typeof value === "number");
  const fields = all.flatMap((variable) =>
    shapeOf(scene, variable.value) === "object" ||
    (shapeOf(scene, variable.value) === "dict" && objectIn(scene.heap, variable.value)?.kind === "object")
      ? pairsOf(scene.cellsOf(variable.value))
          .slice(0, 6)
          .filter(([, value]) => typeof value === "number")
          .map(([key, value]) => ({ ...variable, name: `${variable.name}.${key}`, value }))
      : [],
  );
  return [...all, ...fields];
}

/** One for each object, under all its names, and one for all the nodes of a kind. `hidden` more have no room. */
export function diagramsOf(scene: Scene, room: Room): { diagrams: Diagram[]; hidden: number } {
  const kinds = nodeKinds(scene.heap);
  const groups = new Map<number | NodeKind, Variable[]>();
  for (const variable of drawnVariables(scene)) {
    const key = kinds.get(variable.value) ?? (variable.value as number);
    groups.set(key, [...(groups.get(key) ?? []), variable]);
  }
  // A call that has run off the end of a chain holds no node, but those that wait for it do.
  for (const call of scene.calls.slice(-3))
    for (const { value } of scene.variablesIn(call.scope)) {
      const kind = kinds.get(value);
      if (kind && !groups.has(kind)) groups.set(kind, []);
    }
  const namesOf = (variables: readonly Variable[] = []): string[] => [
    ...new Set(variables.map(({ name }) => name)),
  ];
  const nameOf = (value: Value): string | undefined =>
    namesOf(groups.get(value as number)).find((name) => name !== RETURNED);
  // By age, so that each keeps its place as calls come and go.
  const ordered = [...groups].sort(
    ([one], [other]) => (typeof one === "number" ? one : 0) - (typeof other === "number" ? other : 0),
  );

  const diagrams = ordered.slice(0, MOST_DIAGRAMS).map(([key, variables]): Diagram => {
    if (typeof key !== "number")
      return {
        key: key.name,
        shape: key.isChain ? "chain" : "tree",
        names: namesOf(variables),
        ...nodesOf(scene, key, variables, room),
      };
    const shape = shapeOf(scene, key) as Shape;
    return {
      key: String(key),
      shape,
      names: namesOf(variables),
      ...(shape === "grid" ? gridOf : cellsOf)(scene, key, room, nameOf),
    };
  });
  return { diagrams, hidden: ordered.length - diagrams.length };
}
