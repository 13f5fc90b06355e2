import { holds } from "../../call-tree.ts";
import type { TowerRun } from "../tower-run.ts";

const TOTAL =
  /(?:total|number of|took|solved in|completed in).*(?:move|step)|(?:move|step)s? *(?:count|taken|made|needed|required|[:=])|[共总].*[步次]|[步次]数/i;
const OTHER_COUNT = /call|time|second|recurs|调用|递归|秒|[\^*]|\d\.\d/i;

/** The number in the one line that gives a total of the moves, where it is not theirs. */
export function wrongTotal({ run, solver, moves }: TowerRun): number | undefined {
  if (!moves || moves.all) return undefined;
  const made = new Set(moves.source === "printed" ? moves.hops.map(({ event }) => event) : []);
  const lines = run.events
    .map((event, index) =>
      event.kind === "print" &&
      !made.has(index) &&
      !solver?.outermost.some((call) => call.recursive.length > 0 && holds(call, index))
        ? event.text
        : "",
    )
    .join("")
    .split("\n")
    .filter((line) => TOTAL.test(line) && !OTHER_COUNT.test(line) && /\d/.test(line));
  const numbers =
    lines.length === 1
      ? (lines[0]?.match(/\d+(?:,\d{3})*/g) ?? []).map((text) => Number(text.replace(/,/g, "")))
      : [];
  const [total, another] = numbers.filter((number) => number !== moves.report.disks);
  return another === undefined && total !== moves.report.moves ? total : undefined;
}
