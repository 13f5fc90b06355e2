import {
  type Hop,
  type Move,
  otherPeg,
  type Peg,
  type Position,
  tower,
  withDisk,
} from "../puzzle/position.ts";
import { recorded } from "../puzzle/recorded.ts";
import { legalMove, type MoveError } from "../puzzle/rules.ts";
import type { Timeline } from "../puzzle/timeline.ts";

/** What a tile moves: one disk, a tower that already has its name, or by using its own block, a tower of one less. */
export type Cargo = number | "smaller";

/** A peg is missing only in a tile that was carried over from a half-filled blank. */
export interface Tile extends Partial<Hop> {
  readonly cargo: Cargo;
}

/** The base case: with so many disks, the block moves one or does nothing, and ends. */
export interface BaseCase {
  readonly at?: 0 | 1;
  readonly moves?: boolean;
}

/** One block. Its pegs are those of its own task; a tile that uses it lends it others. Null is an empty slot. */
export interface Program {
  readonly tiles: readonly (Tile | null)[];
  readonly stop?: BaseCase;
}

/** A program must take each of these towers from A to one peg. */
export interface TileTask {
  readonly sizes: readonly number[];
  readonly to: Peg;
  readonly cap: number;
  readonly cargoes: readonly Cargo[];
  /** The block's base case is given, or is the learner's to choose. */
  readonly stop?: "given" | "chosen";
}

export const ONE_DISK: BaseCase = { at: 1, moves: true };
export const BASE_CASES: readonly BaseCase[] = [
  ONE_DISK,
  { at: 1, moves: false },
  { at: 0, moves: true },
  { at: 0, moves: false },
];

export interface TileRun {
  readonly disks: number;
  readonly verdict: "optimal" | "solved" | "incomplete" | "illegal" | "error";
  readonly timeline: Timeline;
  /** For each move, and then for a fault, the slot of the outermost tile that was at work. The base case is -1. */
  readonly slots: readonly number[];
  readonly illegal?: { readonly hop: Hop; readonly error: MoveError };
}

export const isWhole = (tile: Tile | null): tile is Required<Tile> => Boolean(tile?.from && tile.to);
const tileCount = ({ tiles }: Program): number => tiles.filter(Boolean).length;

/** Why a program cannot be run yet. */
export function obstacleTo(
  program: Program,
  { cap }: TileTask,
): "empty" | "unfinished" | "too-many" | undefined {
  const { tiles, stop } = program;
  if (tileCount(program) === 0) return "empty";
  if (
    tiles.some((tile) => tile && !isWhole(tile)) ||
    (stop && (stop.at === undefined || stop.moves === undefined))
  )
    return "unfinished";
  return tileCount(program) > cap ? "too-many" : undefined;
}

/** Runs a program as it stands, right or wrong. `error`: it uses itself without end. */
export function runTiles({ tiles, stop }: Program, disks: number, goal: Peg): TileRun {
  const start = tower(disks, "A");
  const moves: Move[] = [];
  const slots: number[] = [];
  let position: Position = start;
  let slot = -1;
  let illegal: TileRun["illegal"];

  // Each gives false once the run has failed.
  function move(hop: Hop): boolean {
    const made = legalMove(position, hop);
    slots.push(slot);
    if (made.ok) {
      moves.push(made.value);
      position = withDisk(position, made.value.disk, hop.to);
    } else illegal = { hop, error: made.error };
    return made.ok;
  }

  function named(size: number, { from, to }: Hop): boolean {
    const spare = otherPeg(from, to);
    return (
      size === 0 ||
      (named(size - 1, { from, to: spare }) && move({ from, to }) && named(size - 1, { from: spare, to }))
    );
  }

  function block(size: number, { from, to }: Hop): boolean {
    if (size === stop?.at) return !stop.moves || move({ from, to });
    if (size < 0) return false;
    const lent = (peg: Peg): Peg => (peg === "A" ? from : peg === goal ? to : otherPeg(from, to));
    return tiles.every((tile, index) => {
      if (!isWhole(tile)) return true;
      if (size === disks) slot = index;
      const hop = { from: lent(tile.from), to: lent(tile.to) };
      return tile.cargo === "smaller" ? block(size - 1, hop) : named(tile.cargo, hop);
    });
  }

  const ended = block(disks, { from: "A", to: goal });
  const arrived = moves.length === 2 ** disks - 1 ? "optimal" : "solved";
  const verdict = illegal
    ? "illegal"
    : !ended
      ? "error"
      : position === tower(disks, goal)
        ? arrived
        : "incomplete";
  return {
    disks,
    verdict,
    timeline: recorded(start, moves),
    slots: verdict === "error" ? [...slots, slot] : slots,
    illegal,
  };
}

export const arrives = ({ verdict }: TileRun): boolean => verdict === "optimal" || verdict === "solved";

/** The run of the smallest tower that fails, or else that of `shown`. */
export function tryTiles(
  program: Program,
  { sizes, to, stop }: TileTask,
  shown = Math.max(...sizes),
): TileRun {
  const whole = stop === "given" ? { ...program, stop: ONE_DISK } : program;
  for (const disks of sizes) {
    const run = runTiles(whole, disks, to);
    if (!arrives(run)) return run;
  }
  return runTiles(whole, shown, to);
}

/** With as many slots as the cap allows, or as its tiles need. */
export function fitted(program: Program, { cap }: TileTask): Program {
  const tiles = program.tiles.length > cap ? program.tiles.filter(Boolean) : program.tiles;
  return {
    ...program,
    tiles: Array.from({ length: Math.max(cap, tiles.length) }, (_, slot) => tiles[slot] ?? null),
  };
}

/** Fills the first slot that is free. Undefined where none is. */
export function withTile(program: Program, tile: Tile): Program | undefined {
  const free = program.tiles.findIndex((one) => !isWhole(one));
  return free < 0
    ? undefined
    : { ...program, tiles: program.tiles.map((one, slot) => (slot === free ? tile : one)) };
}

/** Past the cap, free slots side by side become one, so that one tile can take the place of several. */
export function withoutTile(program: Program, slot: number, { cap }: TileTask): Program {
  const tiles = program.tiles.map((one, index) => (index === slot ? null : one));
  for (let at = tiles.length - 1; at > 0 && tiles.length > cap; at--)
    if (!tiles[at] && !tiles[at - 1]) tiles.splice(at, 1);
  return { ...program, tiles };
}

/** The three steps of a tower, where `cargo` moves its bundle. */
export function threeTiles(cargo: Cargo, { from, to }: Hop): Required<Tile>[] {
  const spare = otherPeg(from, to);
  return [
    { cargo, from, to: spare },
    { cargo: 1, from, to },
    { cargo, from: spare, to },
  ];
}

export const isSameTile = (one: Tile | null | undefined, other: Tile | null | undefined): boolean =>
  one?.cargo === other?.cargo && one?.from === other?.from && one?.to === other?.to;
