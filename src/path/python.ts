import { otherPeg } from "../puzzle/position.ts";
import { isWhole, type Program } from "./tiles.ts";

const ROLES: Record<string, string> = { A: "source", B: "spare", C: "goal" };

/** A block that uses itself, line for line in Python. Its task is from A to C. */
export function asPython({ tiles, stop }: Program, disks: number): string {
  const base = stop
    ? [`if n == ${stop.at}:`, ...(stop.moves ? ["    move(source, goal)"] : []), "    return"]
    : [];
  const steps = tiles
    .filter(isWhole)
    .map(({ cargo, from, to }) =>
      cargo === 1
        ? `move(${ROLES[from]}, ${ROLES[to]})`
        : `hanoi(${cargo === "smaller" ? "n - 1" : cargo}, ${ROLES[from]}, ${ROLES[otherPeg(from, to)]}, ${ROLES[to]})`,
    );
  const body = [...base, ...steps].map((line) => `    ${line}\n`).join("");
  return `def hanoi(n, source, spare, goal):\n${body}\nhanoi(${disks}, "A", "B", "C")\n`;
}
