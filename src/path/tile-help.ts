import { tower } from "../puzzle/position.ts";
import { shortest } from "../puzzle/solvers/shortest.ts";
import {
  isSameTile,
  isWhole,
  ONE_DISK,
  type Program,
  type Stop,
  type Tile,
  type TileTask,
  threeTiles,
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

export type TileStep = { readonly remove: number } | { readonly add: Tile } | { readonly stop: Stop } | "run";

/** The next thing to do on the way to that program. */
export function nextTileStep({ tiles, stop }: Program, task: TileTask): TileStep {
  const wanted = solutionOf(task).tiles;
  const slot = tiles.findIndex((tile, index) => !isSameTile(tile, wanted[index]));
  const tile = wanted[slot];
  if (slot >= 0) return tiles[slot] || !tile ? { remove: slot } : { add: tile };
  const stops = task.stop !== "chosen" || (stop && stop.moves === (stop.at === 1));
  return stops ? "run" : { stop: ONE_DISK };
}

/**
 * How to begin where the last level's program leaves no slot free. One that is too long gives its first three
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
