// Chains and trees. All the nodes of one kind that any variable leads to are drawn together, also loose ones.
import { hierarchy, tree } from "d3-hierarchy";
import { positionOf } from "../../../trace/detail.ts";
import { objectIn, type Value } from "../../../trace/heap.ts";
import { contentsOf, type NodeKind, nodeKinds } from "../../../trace/node-kinds.ts";
import {
  type Arrow,
  type Box,
  LABEL,
  type Label,
  type Parts,
  type Room,
  unquoted,
  widthOf,
  windowAround,
} from "./diagram.ts";
import type { Scene, Variable } from "./scene.ts";

const [MOST_FOLLOWED, MOST_DRAWN] = [1000, 40];
const [NODE, GAP, BEND] = [36, 30, 26];

type Point = readonly [number, number];

interface Branch {
  readonly id?: number;
  readonly children: Branch[];
}

/** Where a node's fields lead. An empty field keeps its place, so that a lone right child stands on the right. */
function targetsOf(
  scene: Scene,
  id: number,
  fields: readonly Value[],
  moment?: number,
): (number | undefined)[] {
  const kinds = nodeKinds(scene.heap);
  return fields
    .map((field) => scene.fieldOf(id, field as string, moment))
    .flatMap((value): readonly (Value | undefined)[] =>
      objectIn(scene.heap, value)?.kind === "list" ? scene.cellsOf(value, moment) : [value],
    )
    .map((value) =>
      value !== undefined && kinds.get(value) === kinds.get(id) ? (value as number) : undefined,
    );
}

function reachedFrom(
  scene: Scene,
  starts: readonly number[],
  fields: readonly Value[],
  moment?: number,
): number[] {
  const reached = new Set<number>();
  for (const start of starts) {
    const own = new Set([start]);
    for (const id of own) {
      if (reached.has(id) || reached.size >= MOST_FOLLOWED) continue;
      reached.add(id);
      for (const next of targetsOf(scene, id, fields, moment)) if (next) own.add(next);
    }
  }
  return [...reached];
}

/** Those that nothing leads to come first, in the order in which they were made. */
function headsFirst(scene: Scene, ids: readonly number[], { links }: NodeKind, moment?: number): number[] {
  const led = new Set(ids.flatMap((id) => targetsOf(scene, id, links, moment)));
  return [...ids].sort((one, other) => Number(led.has(one)) - Number(led.has(other)) || one - other);
}

/** The nodes keep the order that they had as the outermost call began, so that only the arrows turn. */
function inRow(
  scene: Scene,
  ids: readonly number[],
  kind: NodeKind,
  focus: number,
  step: number,
): Map<number, Point> {
  const [outermost] = scene.calls;
  const start = outermost ? Number(positionOf(scene.trace, outermost.first)) : scene.moment;
  const shown = new Set(ids);
  const order = reachedFrom(scene, headsFirst(scene, ids, kind, start), kind.links, start).filter((id) =>
    shown.has(id),
  );
  const first = windowAround(order.indexOf(focus), order.length, MOST_DRAWN);
  return new Map(order.slice(first, first + MOST_DRAWN).map((id, at) => [id, [at * step, 0]]));
}

function asTrees(
  scene: Scene,
  ids: readonly number[],
  kind: NodeKind,
  [across, down]: Point,
): Map<number, Point> {
  const branches = new Map<number, Branch>();
  const top: Branch = { children: [] };
  for (const head of headsFirst(scene, ids, kind)) {
    if (branches.has(head) || branches.size >= MOST_DRAWN) continue;
    const waiting: Branch[] = [{ id: head, children: [] }];
    branches.set(head, waiting[0] as Branch);
    top.children.push(...waiting);
    for (const { id, children } of waiting) {
      const targets = targetsOf(scene, id as number, kind.links);
      for (const next of targets.some(Boolean) ? targets : []) {
        const isFree = next && !branches.has(next) && branches.size < MOST_DRAWN;
        const branch = { id: isFree ? next : undefined, children: [] };
        children.push(branch);
        if (isFree) waiting.push(branches.set(next, branch).get(next) as Branch);
      }
    }
  }
  const points = tree<Branch>()
    .nodeSize([across, down])
    .separation((one) => (one.depth === 1 ? 2 : 1))(hierarchy(top))
    .descendants();
  const drawn = points.filter(({ data }) => data.id);
  const left = Math.min(...drawn.map(({ x }) => x));
  return new Map(drawn.map(({ data, x, y }) => [data.id as number, [x - left, y - down]]));
}

/** `named` are the variables that hold a node of this kind, and are written under it. */
export function nodesOf(scene: Scene, kind: NodeKind, named: readonly Variable[], room: Room): Parts {
  const kinds = nodeKinds(scene.heap);
  const isOwn = ({ value }: Variable): boolean => kinds.get(value) === kind;
  const held = scene.calls.slice(-200).map((call) => scene.variablesIn(call.scope).filter(isOwn));
  const badges = new Map(
    held.flatMap(([first], at) =>
      first?.cell && scene.calls[scene.calls.length - held.length + at]?.params?.includes(first.name)
        ? [[first.value, scene.calls.length - held.length + at + 1] as const]
        : [],
    ),
  );
  const fields = [...kind.links, ...kind.backLinks];
  const ids = reachedFrom(
    scene,
    [...named, ...held.flat()].map(({ value }) => value as number),
    fields,
  );
  const textOf = (id: number): string => contentsOf(scene.heap, id, scene.moment).map(unquoted).join(" ");
  const width = Math.max(NODE, ...ids.slice(0, MOST_DRAWN).map((id) => widthOf(textOf(id))));

  const namesOf = (id: number): string[] => named.filter(({ value }) => value === id).map(({ name }) => name);
  const labelRoom = LABEL * Math.max(2, ...ids.map((id) => namesOf(id).length));
  const nested = kind.isChain
    ? inRow(scene, ids, kind, named[0]?.value as number, width + GAP)
    : asTrees(scene, ids, kind, [width + 30, NODE + 18]);
  const margin = kind.isChain ? 12 : 44;
  const columns = Math.max(1, Math.floor((room.width - 2 * margin + GAP) / (width + GAP)));
  const points = new Map(
    [...nested].map(([id, [x, y]], at): [number, Point] => [
      id,
      kind.isChain
        ? [
            margin + (at % columns) * (width + GAP),
            BEND + Math.floor(at / columns) * (NODE + labelRoom + BEND),
          ]
        : [margin + x, 8 + y],
    ]),
  );

  const boxes = [...points].map(([id, [x, y]]): Box => {
    const badge = badges.get(id);
    const [now, old] = [scene.moment, scene.before].map((moment) => String(scene.cellsOf(id, moment)));
    const tone = badge === scene.calls.length ? "running" : badge ? "waiting" : "plain";
    return {
      x,
      y,
      width,
      height: NODE,
      text: textOf(id),
      tone,
      badge,
      isChanged: now !== old,
      isRound: true,
      source: [id],
    };
  });
  const arrows = [...points].flatMap(([id, [x, y]]) =>
    targetsOf(scene, id, fields).flatMap((next): Arrow[] => {
      const [toX, toY] = points.get(next ?? 0) ?? [];
      if (toX === undefined || toY === undefined) return [];
      const isChanged = !targetsOf(scene, id, fields, scene.before).includes(next);
      if (toY > y)
        return [{ from: [x + width / 2, y + NODE], to: [toX + width / 2, toY], bend: 0, isChanged }];
      if (toY === y && toX === x + width + GAP)
        return [{ from: [x + width, y + NODE / 2], to: [toX, y + NODE / 2], bend: 0, isChanged }];
      return [{ from: [x + width / 3, y], to: [toX + (2 * width) / 3, toY], bend: BEND - 6, isChanged }];
    }),
  );
  const labels = [...points].flatMap(([id, [x, y]]) =>
    namesOf(id).map(
      (text, at): Label =>
        kind.isChain
          ? { x: x + width / 2, y: y + NODE + LABEL * (at + 1) - 2, text, isStrong: true }
          : { x: x + width + 3, y: y + 12 + 13 * at, text, isStrong: true, anchor: "start" },
    ),
  );
  return {
    width: Math.max(...boxes.map(({ x }) => x)) + width + margin + (kind.isChain ? 0 : 50),
    height: Math.max(...boxes.map(({ y }) => y)) + NODE + (kind.isChain ? labelRoom : 4),
    boxes,
    labels,
    arrows,
    part: ids.length > points.size ? { shown: points.size, of: ids.length } : undefined,
  };
}
