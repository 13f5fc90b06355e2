import type { Marks } from "../../board/Scene.tsx";
import type { Leg } from "../../puzzle/solvers/solver.ts";

/** Points out a bundle's disks. A wrapper is for one that begins with disk 1. */
export const carriedBy = ({ size, parked = 0 }: Pick<Leg, "size" | "parked">): Marks =>
  parked > 0
    ? { spotlight: Array.from({ length: size - parked }, (_, index) => size - index) }
    : { bundle: size };
