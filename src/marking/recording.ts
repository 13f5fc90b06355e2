import type { Run } from "../runner/run.ts";
import type { Definition } from "../runner/syntax.ts";
import { isNothing } from "../runner/values.ts";
import type { Effect } from "../trace/effects.ts";
import { type Act, type Call, NO_TRACE, stepOfEffect, type Trace } from "../trace/trace.ts";
import { type CallNode, callTreeOf, type Facts, hasReturned } from "./call-tree.ts";

/** The trace of a learner's program. */
export interface Recording extends Trace {
  readonly facts: Facts;
  /** Its fault, or else its end. */
  readonly opensAt: bigint;
}

/** What a task knows of a run. */
export interface Annotations {
  /** Each with the index of the event that made it. */
  readonly effects?: readonly { readonly effect: Effect; readonly event: number }[];
  /** The last of them is a fault. */
  readonly endsInFault?: boolean;
  /** The index of the call or return that is the fault. */
  readonly faultEvent?: number;
  /** Without it, the tree has the functions that call themselves, if there are any. */
  readonly describe?: (node: CallNode) => Pick<Call, "brief" | "minor">;
  /** A function that returns nothing shows that. */
  readonly showsNothing?: boolean;
}

type Growing = { -readonly [Key in keyof Call]: Call[Key] } & {
  items: (Call | Act)[];
  /** Its own variables, as they were last told. */
  latest?: readonly string[];
};

// One function for all calls, where a closure for each would double their memory.
function body(this: Growing): Growing["items"] {
  return this.items;
}

/** The innermost of the calls that an uncaught error ended. */
function sourceOf(message: string, call: Call): Call | undefined {
  const last = call
    .body()
    .filter((item) => item.kind === "call")
    .pop();
  const error = last?.ending?.error?.split(":")[0];
  return last && error && message.includes(error) ? (sourceOf(message, last) ?? last) : undefined;
}

/** Numbers the steps of a run's call tree. Undefined where nothing happened. */
export function recordingOf(run: Run, { effects: made = [], ...known }: Annotations): Recording | undefined {
  const { events, failure, cut } = run;
  const { callAt, byFunction, recursive, facts } = callTreeOf(run);
  const functionsWith = (test: (node: CallNode, first?: CallNode) => boolean): Set<Definition> =>
    new Set([...byFunction].filter(([, all]) => all.some((one) => test(one, all[0]))).map(([one]) => one));
  const withValues = functionsWith((node) => hasReturned(node) && !isNothing(node.ending?.value));
  const onSeveralObjects = functionsWith(({ call }, first) => call.self?.[0] !== first?.call.self?.[0]);

  const root: Growing = { ...NO_TRACE, items: [], body };
  const open = new Map<CallNode | undefined, Growing>();
  const seen = new Set<number>();
  let [step, effects, printed] = [1n, 0n, 0];
  let [fault, cutAt]: (bigint | undefined)[] = [];

  function begin(node: CallNode, caller: Growing): Growing {
    const { definition, values, line, argumentsId } = node.call;
    const self = onSeveralObjects.has(definition) ? node.call.self : undefined;
    const { brief, minor } = known.describe?.(node) ?? {
      minor: facts.calls > 0 && !recursive.has(definition),
    };
    const repeated = argumentsId > 0 && recursive.has(definition) && seen.has(argumentsId);
    seen.add(argumentsId);
    const call: Growing = {
      kind: "call",
      name: definition.name,
      params: self ? ["", ...definition.params] : definition.params,
      args: self ? [self[1], ...values] : values,
      brief,
      minor,
      argumentsId: argumentsId > 0 ? argumentsId : undefined,
      repeated,
      first: step++,
      last: 0n,
      effectsBefore: effects,
      effects: 0n,
      line,
      startLine: definition.line,
      variables: caller.latest,
      printed,
      ending: undefined,
      items: [],
      latest: undefined,
      body,
    };
    caller.items.push(call);
    return call;
  }

  function end(call: Growing): void {
    call.last = step - 1n;
    call.effects = effects - call.effectsBefore;
  }

  function act({ items, latest }: Growing, what: Pick<Act, "kind" | "line" | "text" | "effect">): void {
    const own = what.effect ? 1n : 0n;
    items.push({
      ...what,
      first: step,
      last: step++,
      effectsBefore: effects,
      effects: own,
      variables: latest,
      printed,
    });
    effects += own;
  }

  /** After a cut, what the program still does belongs to no call. */
  function endAll(): void {
    cutAt ??= step - 1n;
    open.forEach(end);
    open.clear();
  }

  let done = 0;
  for (const [index, event] of events.entries()) {
    if (index === cut?.at) endAll();
    const node = callAt[index];
    let running = open.get(event.kind === "call" ? node?.caller : node) ?? root;
    running.latest = event.variables ?? running.latest;
    if ("printed" in event) printed = event.printed;
    if (index === known.faultEvent) fault = step;

    const { kind, line } = event;
    if (kind === "call") open.set(node, begin(node as CallNode, running));
    if (kind === "print" && made[done]?.event !== index) act(running, { kind, line, text: event.text });
    if (kind === "return" && node && open.delete(node)) {
      const value = known.showsNothing || withValues.has(node.call.definition) ? event.value : undefined;
      running.ending = { line, value, error: event.error, variables: running.latest, printed };
      step++;
      end(running);
      running = open.get(node.caller) ?? root;
    }
    while (made[done]?.event === index) act(running, { kind: "effect", line, effect: made[done++]?.effect });
  }
  endAll();

  if (failure?.kind === "runtime" && step > 1n) {
    fault ??= cut ? undefined : sourceOf(failure.message, root)?.last;
    act(root, { kind: "raise", line: failure.line, text: failure.message });
  }
  end(root);
  if (known.endsInFault) fault = stepOfEffect(root, effects);
  if (failure?.kind === "limit") fault ??= cutAt;
  return root.last > 0n ? { ...root, facts, opensAt: fault ?? root.last } : undefined;
}
