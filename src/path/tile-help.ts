import { tower } from "../puzzle/position.ts";
import { shortest } from "../puzzle/solvers/shortest.ts";
import {
  type BaseCase,
  isSameTile,
  isWhole,
  ONE_DISK,
  type Program,
  type Tile,
  type TileRun,
  type TileTask,
  threeTiles,
  withoutTile,
  withTile,
} from "./tiles.ts";

/** A program that wins a task within its cap, with the newest kind of tile. */
export function solutionOf({ sizes: [disks = 1], to, cargoes, stop }: TileTask): Program {
  const cargo = cargoes[cargoes.length - 1] ?? 1;
  if (cargo !== 1)
    return { tiles: threeTiles(cargo, { from: "A", to }), stop: stop === "chosen" ? ONE_DISK : undefined };
  const moves = shortest({ from: tower(disks, "A"), to: tower(disks, to) });
  const hops = Array.from({ length: Number(moves.length) }, (_, index) => moves.moveAt(BigInt(index)));
  return { tiles: hops.map((hop) => ({ cargo, from: hop.from, to: hop.to })) };
}

export type TileStep =
  { readonly remove: number } | { readonly add: Tile } | { readonly stop: BaseCase } | "run";

/** The next thing to do on the way to that program. */
export function nextTileStep({ tiles, stop }: Program, task: TileTask): TileStep {
  const wanted = solutionOf(task).tiles;
  const slot = tiles.findIndex((tile, index) => !isSameTile(tile, wanted[index]));
  const tile = wanted[slot];
  if (slot >= 0) return tiles[slot] || !tile ? { remove: slot } : { add: tile };
  return stopsRightly(stop, task) ? "run" : { stop: ONE_DISK };
}

const stopsRightly = (stop: BaseCase | undefined, task: TileTask): boolean =>
  task.stop !== "chosen" || (stop !== undefined && stop.moves === (stop.at === 1));

export function withStep(program: Program, step: Exclude<TileStep, "run">, task: TileTask): Program {
  if ("remove" in step) return withoutTile(program, step.remove, task);
  return "add" in step ? (withTile(program, step.add) ?? program) : { ...program, stop: step.stop };
}

/** What is wrong with a program. The base case has slot -1, and a tile that is missing has none. */
export interface Blame {
  readonly slot?: number;
  readonly cause:
    | "missing"
    | "endless"
    | "no-stop"
    | "stop"
    | "too-small"
    | "too-large"
    | "fixed-size"
    | "from"
    | "to";
}

/**
 * A run goes wrong some time after the tile that is at fault, so the tile at work then is often a right one. Each
 * task has just one right list of tiles, and the blame goes to the first tile that differs from it and moved something.
 */
export function blameOf({ tiles, stop }: Program, task: TileTask, { slots, verdict }: TileRun): Blame {
  if (!stopsRightly(stop, task))
    return { slot: -1, cause: stop ? "stop" : verdict === "error" ? "endless" : "no-stop" };
  const wanted = solutionOf(task).tiles;
  const laid = tiles.filter(Boolean);
  const inOrder = wanted.reduce((found, tile) => found + Number(isSameTile(laid[found], tile)), 0);
  if (inOrder === laid.length) return { cause: "missing" };
  const wrong = tiles.flatMap((tile, slot) => (tile && !isSameTile(tile, wanted[slot]) ? slot : []));
  const slot = wrong.find((one) => slots.includes(one)) ?? wrong[0] ?? 0;
  const [own, right] = [tiles[slot], wanted[slot]];
  if (own?.cargo === right?.cargo) return { slot, cause: own?.from === right?.from ? "to" : "from" };
  if (right?.cargo === "smaller") return { slot, cause: own?.cargo === 1 ? "too-small" : "fixed-size" };
  return { slot, cause: Number(own?.cargo) < Number(right?.cargo) ? "too-small" : "too-large" };
}

/**
 * How to begin where the last stop's program leaves no slot free. One that is too long gives its first three
 * tiles for a named one. Any other is run, so that it is seen to fail, and then makes room.
 */
export function openingStep(
  { tiles }: Program,
  task: TileTask,
  stage: "fresh" | "failed" | "changed",
): TileStep | undefined {
  const held = tiles.filter(isWhole);
  if (tiles.length <= task.cap) {
    if (stage === "changed" || tiles.includes(null)) return undefined;
    return stage === "fresh" ? "run" : task.stop === "chosen" ? undefined : { remove: 0 };
  }
  if (held.some(({ cargo }) => cargo !== 1)) return undefined;
  return held.length > 4 || tiles[0]
    ? { remove: tiles.indexOf(held[0] as Tile) }
    : { add: solutionOf(task).tiles[0] as Tile };
}
