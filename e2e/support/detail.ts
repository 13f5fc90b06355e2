import { withDetail } from "../../src/marking/with-detail.ts";
import { sceneAt } from "../../src/views/debugger/data/scene.ts";
import { jobRunner, taskNamed } from "./engines.ts";

/** As Code's Run does it. */
export async function detailed(language, code, task = "free") {
  const run = jobRunner(language);
  return withDetail(await taskNamed(task).mark({ code, size: 3 }, (job) => run({ ...job, seed: 7 })), run);
}

/** The data at each line that is about to run, and last at the end, whose line is 0. */
export const scenesOf = (trace) =>
  trace.detail.stops.map((stop) =>
    Object.assign(sceneAt(trace, BigInt(stop), true), { line: trace.detail.moments[stop].line }),
  );

export const variablesOf = (scene) =>
  Object.fromEntries(
    scene
      .inReachOf(scene.running)
      .reverse()
      .map(({ name, value }) => [name, scene.textOf(value)]),
  );
