import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const [SAMPLES, SAMPLE_MS] = [20, 25];

/** Processes and threads come and go while they are read. */
function unlessGone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** The state, the parent and the rest, after a name that may hold anything. */
const statOf = (path: string): string[] =>
  unlessGone(() =>
    readFileSync(`${path}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" "),
  );

function familyOf(pid: number): string[] {
  const parents = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((id) => ({ id, parent: statOf(`/proc/${id}`)[1] }));
  const family = [String(pid)];
  for (const member of family)
    family.push(...parents.flatMap(({ id, parent }) => (parent === member ? id : [])));
  return family;
}

/**
 * The threads under a process that seldom sleep, from Linux's /proc. Unlike processor time, that does not
 * depend on how busy the machine is. Seldom, not never: WebKit keeps pausing a thread that it tries to end.
 */
export async function spinningThreads(pid: number): Promise<string[]> {
  const threads = familyOf(pid).flatMap((id) =>
    unlessGone(() => readdirSync(`/proc/${id}/task`)).map((thread) => `/proc/${id}/task/${thread}`),
  );
  const awake: string[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    awake.push(...threads.filter((thread) => statOf(thread)[0] === "R"));
    await sleep(SAMPLE_MS);
  }
  return threads
    .filter((thread) => awake.filter((one) => one === thread).length >= SAMPLES / 4)
    .flatMap((thread) => unlessGone(() => [readFileSync(`${thread}/comm`, "utf8").trim()]));
}
