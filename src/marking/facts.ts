import type { CallEvent, Run } from "../runner/run.ts";

/** What a run's recursion comes to. */
export interface Facts {
  /** The functions that ran inside themselves, and those by way of which they did. */
  readonly recursive: ReadonlySet<string>;
  /** Their calls, and the most of those that were open at once. */
  readonly calls: number;
  readonly depth: number;
  /** How many of those had different arguments. Absent where some were too long to tell. */
  readonly different: number | undefined;
}

export const functionOf = ({ startLine, name }: CallEvent): string => `${startLine} ${name}`;

/** Tells of each call, with the functions of the calls that are open around it, outermost first. */
function eachCall(
  { events, cut }: Run,
  counted: (key: string) => boolean,
  visit: (call: CallEvent, key: string, open: readonly string[]) => void,
): void {
  const [open, kept]: [string[], boolean[]] = [[], []];
  for (const event of events.slice(0, cut?.at)) {
    if (event.kind === "return" && kept.pop()) open.pop();
    if (event.kind !== "call") continue;
    const key = functionOf(event);
    kept.push(counted(key));
    if (!counted(key)) continue;
    visit(event, key, open);
    open.push(key);
  }
}

export function factsOf(run: Run): Facts {
  const recursive = new Set<string>();
  eachCall(
    run,
    () => true,
    (_, key, open) => {
      const outer = open.lastIndexOf(key);
      if (outer >= 0) for (const one of open.slice(outer)) recursive.add(one);
    },
  );

  const seen = new Set<number>();
  let [calls, depth, isSure] = [0, 0, true];
  eachCall(
    run,
    (key) => recursive.has(key),
    ({ likeness }, _, open) => {
      calls++;
      depth = Math.max(depth, open.length + 1);
      isSure &&= likeness > 0 || !seen.has(likeness);
      seen.add(likeness);
    },
  );
  return { recursive, calls, depth, different: isSure ? seen.size : undefined };
}
