import type { CallEvent, ReturnEvent, Run } from "../runner/run.ts";
import type { Definition } from "../runner/syntax.ts";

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
  readonly inner: CallNode[];
  /** The nearest call of the same function around it, and the nearest ones inside it. */
  readonly outer?: CallNode;
  readonly recursive: CallNode[];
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
  const depths = new Map<CallNode | undefined, number>();
  const seen = new Set<number>();
  let [count, depth, isSure] = [0, 0, true];
  for (const node of calls) {
    const { definition, argumentsId } = node.call;
    const own = (depths.get(node.caller) ?? 0) + Number(recursive.has(definition));
    depths.set(node, own);
    if (!recursive.has(definition)) continue;
    count++;
    depth = Math.max(depth, own);
    isSure &&= argumentsId > 0 || !seen.has(argumentsId);
    seen.add(argumentsId);
  }
  return { calls: count, depth, different: isSure ? seen.size : undefined };
}

function build({ events }: Run): CallTree {
  const calls: CallNode[] = [];
  const [byFunction, recursive] = [new Map<Definition, CallNode[]>(), new Set<Definition>()];
  const innermost = new Map<Definition, CallNode | undefined>();
  let running: CallNode | undefined;

  const callAt = events.map((event, first) => {
    const caller = running;
    if (event.kind === "return" && caller) {
      Object.assign(caller, { ending: event, end: first + 1 });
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
      inner: [],
      outer,
      recursive: [],
    };
    innermost.set(definition, running);
    if (!byFunction.has(definition)) byFunction.set(definition, []);
    for (const list of [calls, byFunction.get(definition), caller?.inner, outer?.recursive])
      list?.push(running);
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
