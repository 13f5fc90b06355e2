import type { CallEvent, ReturnEvent, Run } from "../runner/run.ts";
import type { Definition } from "../runner/syntax.ts";
import { appended, NONE } from "./short-lists.ts";

/** A stretch of a run's events: `first` is in it, and `end` is not. */
export interface Part {
  readonly first: number;
  readonly end: number;
  readonly call?: CallEvent;
}

export interface CallNode extends Part {
  readonly call: CallEvent;
  /** Absent where the run ended inside it. */
  readonly ending?: ReturnEvent;
  readonly caller?: CallNode;
  /** The calls that it makes. */
  readonly inner: readonly CallNode[];
  /** The nearest call of the same function around it, and the nearest ones inside it. */
  readonly outer?: CallNode;
  readonly recursive: readonly CallNode[];
}

/** How much recursion a run holds. Helpers beside it are not counted. */
export interface Facts {
  readonly calls: number;
  readonly depth: number;
  /** How many calls had different arguments. Absent where some were too long to tell. */
  readonly different: number | undefined;
}

export interface CallTree {
  /** In the order that they began. */
  readonly calls: readonly CallNode[];
  readonly byFunction: ReadonlyMap<Definition, readonly CallNode[]>;
  /** For each event, the innermost call that it begins, ends or lies in. */
  readonly callAt: readonly (CallNode | undefined)[];
  /** The functions that ran inside themselves, and those by way of which they did. */
  readonly recursive: ReadonlySet<Definition>;
  readonly facts: Facts;
}

export const hasReturned = ({ ending }: CallNode): boolean => ending !== undefined && !ending.error;

export const holds = ({ first, end }: Part, event: number): boolean => event >= first && event < end;

function factsOf(calls: readonly CallNode[], recursive: ReadonlySet<Definition>): Facts {
  const seen = new Set<number>();
  /** The calls of the recursion that are open. */
  const open: CallNode[] = [];
  let [count, depth, isSure] = [0, 0, true];
  for (const node of calls) {
    const { definition, argumentsId } = node.call;
    if (!recursive.has(definition)) continue;
    while (open.length > 0 && (open[open.length - 1] as CallNode).end <= node.first) open.pop();
    count++;
    depth = Math.max(depth, open.push(node));
    isSure &&= argumentsId > 0 || !seen.has(argumentsId);
    seen.add(argumentsId);
  }
  return { calls: count, depth, different: isSure ? seen.size : undefined };
}

type Growing = { -readonly [Key in keyof CallNode]: CallNode[Key] };

function build({ events }: Run): CallTree {
  const calls: CallNode[] = [];
  const [byFunction, recursive] = [new Map<Definition, CallNode[]>(), new Set<Definition>()];
  const innermost = new Map<Definition, Growing | undefined>();
  let running: Growing | undefined;

  const callAt = events.map((event, first) => {
    const caller = running;
    if (event.kind === "return" && caller) {
      caller.ending = event;
      caller.end = first + 1;
      innermost.set(caller.call.definition, caller.outer);
      running = caller.caller;
    }
    if (event.kind !== "call") return caller;

    const { definition } = event;
    const outer = innermost.get(definition);
    running = {
      call: event,
      first,
      end: events.length,
      ending: undefined,
      caller,
      inner: NONE,
      outer,
      recursive: NONE,
    };
    innermost.set(definition, running);
    calls.push(running);
    if (!byFunction.get(definition)?.push(running)) byFunction.set(definition, [running]);
    if (caller) caller.inner = appended(caller.inner, running);
    if (outer) outer.recursive = appended(outer.recursive, running);
    for (
      let between: CallNode | undefined = running;
      outer && between && between !== outer;
      between = between.caller
    )
      recursive.add(between.call.definition);
    return running;
  });
  return { calls, byFunction, callAt, recursive, facts: factsOf(calls, recursive) };
}

/** The call of a test. Only the making of its object comes before it. */
export const testedCall = (run: Run): CallNode | undefined =>
  callTreeOf(run)
    .calls.filter(({ caller }) => !caller)
    .pop();

const trees = new WeakMap<Run["events"], CallTree>();

/** Built once for a run. Every question about its calls is asked of this, and never of the events. */
export function callTreeOf(run: Run): CallTree {
  const tree = trees.get(run.events) ?? build(run);
  trees.set(run.events, tree);
  return tree;
}
