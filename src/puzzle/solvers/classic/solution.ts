import { type Move, otherPeg, type Peg, type Position, pegsOf, positionOf } from "../../position.ts";
import type { Puzzle } from "../../puzzle.ts";
import type { Timeline } from "../../timeline.ts";
import { type Leg, legLength, routeLength, shortestRoute } from "./route.ts";

/** The shortest solution as a timeline that stores no moves. Seeking takes O(disks) steps. */
export function shortest({ from, to }: Puzzle): Timeline {
  const legs = shortestRoute(from, to);
  return {
    length: routeLength(legs),
    positionAt(index: bigint): Position {
      const { done, offset } = locate(legs, index);
      const pegs = pegsAfter(from, legs.slice(0, done));
      const leg = legs[done];
      if (leg && offset > 0n) placeBundle(pegs, leg, offset);
      return positionOf(pegs);
    },
    moveAt(index: bigint): Move {
      const { done, offset } = locate(legs, index);
      const leg = legs[done] as Leg;
      return leg.kind === "disk" ? { disk: leg.size, from: leg.from, to: leg.to } : bundleMove(leg, offset);
    },
  };
}

/** How many legs are finished after `index` moves, and how far the next one has come. */
function locate(legs: readonly Leg[], index: bigint): { done: number; offset: bigint } {
  let done = 0;
  let offset = index;
  for (const leg of legs) {
    const length = legLength(leg);
    if (offset < length) break;
    offset -= length;
    done++;
  }
  return { done, offset };
}

function pegsAfter(start: Position, legs: readonly Leg[]): Peg[] {
  // Walking backwards, the first leg that carries a disk decides its peg, so each disk is set once.
  const last: (Peg | undefined)[] = [];
  let settled = 0;
  for (const { kind, size, to } of [...legs].reverse()) {
    if (kind === "disk") last[size - 1] ??= to;
    else for (; settled < size; settled++) last[settled] ??= to;
  }
  return pegsOf(start).map((peg, index) => last[index] ?? peg);
}

/** Bit d of the move count says whether disk d has made its move within the call that carries it. */
function placeBundle(pegs: Peg[], leg: Leg, made: bigint): void {
  const bits = made.toString(2).padStart(leg.size, "0");
  let { from, to } = leg;
  for (let disk = leg.size; disk > 0; disk--) {
    const moved = bits[leg.size - disk] === "1";
    pegs[disk - 1] = moved ? to : from;
    if (moved) from = otherPeg(from, to);
    else to = otherPeg(from, to);
  }
}

/** Move k takes the disk of k's lowest set bit; the higher bits pick the call that makes it. */
function bundleMove(leg: Leg, made: bigint): Move {
  const bits = (made + 1n).toString(2).padStart(leg.size, "0");
  const depth = bits.lastIndexOf("1");
  let { from, to } = leg;
  for (let level = 0; level < depth; level++) {
    if (bits[level] === "1") from = otherPeg(from, to);
    else to = otherPeg(from, to);
  }
  return { disk: leg.size - depth, from, to };
}
