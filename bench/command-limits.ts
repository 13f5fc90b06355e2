import type { Figure } from "./figure.ts";
import { HANOI, run, WEIGHED, WEIGHED_NODE } from "./pipeline.ts";

const library = (code: string): string =>
  `${WEIGHED_NODE} --input-type=module -e 'import * as lab from "hanoi-lab"; ${code}'`;
const seeks = (disks: number): string =>
  library(
    `const s = lab.solve({ disks: ${disks} }); for (let k = 1n; k <= 1000n; k++) s.positionAt(s.length / k)`,
  );
const csv = (moves: number): string =>
  `${HANOI} solve 30 --limit ${moves} --format csv | { ${WEIGHED} check; test $? = 1; }`;

/** Ten times the input, and the stated limits themselves. */
const CASES: Record<string, string> = {
  "1,000 seeks, 100 disks": seeks(100),
  "1,000 seeks, 1,000 disks": seeks(1000),
  "solve as CSV into check, 100,000 moves": csv(1e5),
  "solve as CSV into check, 1,000,000 moves": csv(1e6),
  "start() with 24 disks": library("new lab.TowerOfHanoi(24, 1, 2, 3).start()"),
  "Refusing a line that never ends": `{ yes 2> /dev/null | tr -d '\\n' 2> /dev/null; true; } | { ${WEIGHED} check; test $? = 2; }`,
};

export async function measureCommandLimits(): Promise<Figure[]> {
  return Object.entries(CASES).flatMap(([name, pipeline]) => {
    const { seconds, megabytes } = run(pipeline);
    return [
      { name, value: seconds, unit: "s" },
      { name: "  peak memory", value: megabytes, unit: "MB" },
    ];
  });
}
