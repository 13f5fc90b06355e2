import type { CallEvent, Run } from "../runner/run.ts";

/** What a run's recursion comes to. */
export interface Facts {
  /** The functions that ran inside themselves, directly or by way of others. */
  readonly recursive: ReadonlySet<string>;
  /** Their calls, and the most of those that were open at once. */
  readonly calls: number;
  readonly depth: number;
  /** How many of those had different arguments. Absent where some were too long to tell. */
  readonly different: number | undefined;
}

export const functionOf = ({ startLine, name }: CallEvent): string => `${startLine} ${name}`;

/** Tells of each call, with the number of its function's calls and of all `counted` calls that are open around it. */
function eachCall(
  { events, cut }: Run,
  counted: (key: string) => boolean,
  visit: (call: CallEvent, key: string, own: number, all: number) => void,
): void {
  const open: string[] = [];
  const own = new Map<string, number>();
  let all = 0;
  for (const event of events.slice(0, cut?.at)) {
    if (event.kind !== "call" && event.kind !== "return") continue;
    const key = event.kind === "call" ? functionOf(event) : (open.pop() as string);
    if (event.kind === "call") open.push(key);
    if (!counted(key)) continue;
    if (event.kind === "call") visit(event, key, own.get(key) ?? 0, all);
    const change = event.kind === "call" ? 1 : -1;
    own.set(key, (own.get(key) ?? 0) + change);
    all += change;
  }
}

export function factsOf(run: Run): Facts {
  const recursive = new Set<string>();
  eachCall(
    run,
    () => true,
    (_, key, own) => own > 0 && recursive.add(key),
  );

  const seen = new Set<number>();
  let [calls, depth, isSure] = [0, 0, true];
  eachCall(
    run,
    (key) => recursive.has(key),
    ({ likeness }, _, __, open) => {
      calls++;
      depth = Math.max(depth, open + 1);
      isSure &&= likeness > 0 || !seen.has(likeness);
      seen.add(likeness);
    },
  );
  return { recursive, calls, depth, different: isSure ? seen.size : undefined };
}
