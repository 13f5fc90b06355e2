import { type Hop, otherPeg, type Peg, tower } from "../puzzle/position.ts";
import { shortest } from "../puzzle/solvers/shortest.ts";
import type { Timeline } from "../puzzle/timeline.ts";
import { type Planned, plannedTrace } from "../trace/planned.ts";
import { type Call, stepOfEffect, type Trace } from "../trace/trace.ts";
import { isWhole, ONE_DISK, type Program, type Tile, type TileRun, threeTiles } from "./tiles.ts";

/** A tile at work, with the pegs that it was lent. One that opens moves a tower of `disks`. */
export interface TileAtWork extends Hop {
  readonly opens?: boolean;
  readonly disks: number;
  /** It is a named tile, such as Move 2, which needs no block to know its way. */
  readonly isNamed?: boolean;
}

/** A run of a block that uses itself, and its legal moves. */
export interface BlockRun {
  readonly trace: Trace;
  readonly timeline: Timeline;
}

/** A block with no smallest case is followed down to a tower of this size. */
const LOST = -1;

export const tileOf = ({
  opens,
  disks,
  from,
  to,
}: TileAtWork): Required<Tile> & { readonly isCall: boolean } => ({
  cargo: opens ? disks : 1,
  from,
  to,
  isCall: Boolean(opens),
});

/** The block's own task is from A to C. */
function traceOf({ tiles, stop }: Program, disks: number, hop: Hop): Trace {
  const named = (size: number, pegs: Hop): TileAtWork => ({
    ...pegs,
    disks: size,
    opens: size > 1,
    isNamed: true,
  });
  function inside({ disks: size, from, to, isNamed }: TileAtWork): TileAtWork[] {
    if (isNamed)
      return threeTiles(size - 1, { from, to }).map(({ cargo, ...pegs }) => named(Number(cargo), pegs));
    if (size === stop?.at) return stop.moves ? [{ disks: 1, from, to }] : [];
    const lent = (peg: Peg): Peg => (peg === "A" ? from : peg === "C" ? to : otherPeg(from, to));
    return (size > LOST ? tiles : []).filter(isWhole).map((tile) => {
      const pegs = { from: lent(tile.from), to: lent(tile.to) };
      return tile.cargo === "smaller" ? { ...pegs, opens: true, disks: size - 1 } : named(tile.cargo, pegs);
    });
  }
  const sizeOf = ({ disks: size, isNamed }: TileAtWork): number => size + (isNamed ? 0.5 : 0);
  return plannedTrace({ top: [{ ...hop, opens: true, disks }], inside, sizeOf });
}

/** The step at which a run first asks for a tower of fewer than no disks. */
function lostAt(call: Call): bigint | undefined {
  const { disks = 0 } = (call as Planned<TileAtWork>).part ?? {};
  const inner = call.body().filter((item) => item.kind === "call");
  return disks < 0
    ? call.first
    : inner.reduce<bigint | undefined>((found, one) => found ?? lostAt(one), undefined);
}

/** It ends at its fault. The cards still hold the tiles that were to come. */
export function blockRun(program: Program, { disks, verdict, timeline }: TileRun): BlockRun {
  const trace = traceOf(program, disks, { from: "A", to: "C" });
  const fault =
    verdict === "illegal"
      ? stepOfEffect(trace, timeline.length + 1n)
      : verdict === "error"
        ? lostAt(trace)
        : undefined;
  return { trace: { ...trace, last: fault ?? trace.last }, timeline };
}

const RIGHT_BLOCK: Program = { tiles: threeTiles("smaller", { from: "A", to: "C" }), stop: ONE_DISK };

export const shownBlock = (disks: number, hop: Hop = { from: "A", to: "C" }): BlockRun => ({
  trace: traceOf(RIGHT_BLOCK, disks, hop),
  timeline: shortest({ from: tower(disks, hop.from), to: tower(disks, hop.to) }),
});
