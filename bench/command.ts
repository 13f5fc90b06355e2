import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Figure, percentile } from "./figure.ts";
import { HANOI, run, WEIGHED } from "./pipeline.ts";

/** The median time of each pipeline. They take turns, so a slow spell hits all alike. */
function race(rounds: number, ...pipelines: string[]): number[] {
  const times = Array.from({ length: rounds }, () => pipelines.map((pipeline) => run(pipeline).seconds));
  return pipelines.map((_, index) =>
    percentile(
      times.map((round) => round[index] as number),
      0.5,
    ),
  );
}

function memory(name: string, pipeline: string): Figure {
  return {
    name: `Peak memory, ${name}`,
    value: run(pipeline).megabytes,
    unit: "MB",
    atMost: 120,
  };
}

export async function measureCommand(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  const [list, program] = [join(folder, "24.txt"), join(folder, "recursive")];
  try {
    const drain = "| cat > /dev/null";
    const [solve = 0, buffer = 0] = race(
      7,
      `${HANOI} solve 26 ${drain}`,
      `node bench/baselines/write-buffer.mjs ${7 * (2 ** 26 - 1)} ${drain}`,
    );
    const compiled = spawnSync("cc", ["-O2", "-o", program, "bench/baselines/recursive.c"]).status === 0;
    if (!compiled) console.log("There is no C compiler, so the comparison with C is left out.");
    const inC = compiled ? race(3, `${program} 26 ${drain}`) : [];

    run(`${HANOI} solve 24 > ${list}`);
    const [check = 0, plain = 0] = race(
      3,
      `cat ${list} | ${HANOI} check`,
      `cat ${list} | node bench/baselines/readline-check.mjs 24`,
    );
    return [
      { name: "hanoi solve 26", value: solve, unit: "s" },
      { name: "  its time over that of one reused buffer", value: solve / buffer, unit: "x", atMost: 1.4 },
      ...inC.map((seconds) => ({
        name: "  times faster than recursive C with printf",
        value: seconds / solve,
        unit: "x",
      })),
      { name: "hanoi check, 24 disks", value: check, unit: "s" },
      { name: "  times faster than readline and a regex", value: plain / check, unit: "x", atLeast: 5 },
      memory("solve 30", `${WEIGHED} solve 30 ${drain}`),
      memory("solve 22 as JSON lines", `${WEIGHED} solve 22 --format jsonl ${drain}`),
      memory("check of 28 disks", `${HANOI} solve 28 | ${WEIGHED} check`),
      memory("check of 22 disks as JSON lines", `${HANOI} solve 22 --format jsonl | ${WEIGHED} check`),
      memory("check of a 15 MB line", `${HANOI} solve 21 | tr '\\n' ';' | ${WEIGHED} check`),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
