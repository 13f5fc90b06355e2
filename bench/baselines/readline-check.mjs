// The checker that most people would write first: readline, a regular expression and three arrays.
import { createInterface } from "node:readline";

const disks = Number(process.argv[2]);
/** @type {Record<string, number[]>} */
const pegs = { A: Array.from({ length: disks }, (_, index) => disks - index), B: [], C: [] };

createInterface({ input: process.stdin, crlfDelay: Infinity })
  .on("line", (line) => {
    const [, from = "", to = ""] = /^([ABC]) -> ([ABC])$/.exec(line) ?? [];
    const [disk, target] = [pegs[from]?.pop(), pegs[to]];
    if (!disk || !target || disk > (target[target.length - 1] ?? Infinity)) process.exit(1);
    target.push(disk);
  })
  .on("close", () => process.exit(pegs.C?.length === disks ? 0 : 1));
