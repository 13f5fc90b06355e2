import { type CallEvent, isNothing, type Run } from "../runner/run.ts";
import { type Act, type Call, stepOfEffect, type Trace } from "../trace/trace.ts";
import { type Facts, factsOf, functionOf } from "./facts.ts";

/** The trace of a learner's program. */
export interface Recording extends Trace {
  readonly facts: Facts;
  /** Its fault, or else its end. */
  readonly opensAt: bigint;
}

/** What a task knows of a run. */
interface Shape {
  /** For each effect, the index of the event that made it. */
  readonly effects?: readonly number[];
  /** The last of them is a fault. */
  readonly endsInFault?: boolean;
  /** The index of the call or return that is the fault. */
  readonly faultEvent?: number;
  /** Without it, the tree has the functions that call themselves, if there are any. */
  readonly describe?: (call: CallEvent) => Pick<Call, "brief" | "minor">;
  /** A function that returns nothing shows that. */
  readonly owesValues?: boolean;
}

type Growing = { -readonly [Key in keyof Call]: Call[Key] } & { items: (Call | Act)[] };

// One function for all calls, where a closure for each would double their memory.
function body(this: Growing): Growing["items"] {
  return this.items;
}

/** The functions that ever return a value, and the methods that are called on more than one object. */
function habitsOf({ events }: Run): { giving: Set<string>; roaming: Set<string> } {
  const [giving, roaming] = [new Set<string>(), new Set<string>()];
  const holders = new Map<string, number | undefined>();
  const open: string[] = [];
  for (const event of events) {
    const ended = event.kind === "return" ? open.pop() : undefined;
    if (event.kind === "return" && ended && !event.error && !isNothing(event.value)) giving.add(ended);
    if (event.kind !== "call") continue;
    const key = functionOf(event);
    open.push(key);
    if ((holders.get(key) ?? event.self?.[0]) !== event.self?.[0]) roaming.add(key);
    holders.set(key, event.self?.[0]);
  }
  return { giving, roaming };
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

/** Undefined where nothing happened. After a cut, what the program still does belongs to no call. */
export function recordingOf(run: Run, { effects: made = [], ...shape }: Shape = {}): Recording | undefined {
  const facts = factsOf(run);
  const { giving, roaming } = habitsOf(run);
  const seen = new Set<number>();
  let [step, effects, printed] = [0n, 0n, 0];
  let fault: bigint | undefined;

  const root: Growing = {
    kind: "call",
    name: "",
    args: [],
    first: step++,
    last: 0n,
    effectsBefore: 0n,
    effects: 0n,
    items: [],
    body,
  };
  const open: { call: Growing; key: string; variables?: readonly string[] }[] = [{ call: root, key: "" }];
  const top = (): (typeof open)[number] => open[open.length - 1] as (typeof open)[number];

  function enter(event: CallEvent): void {
    const { name, line, startLine, likeness } = event;
    const key = functionOf(event);
    const self = roaming.has(key) ? event.self : undefined;
    const { brief, minor } = shape.describe?.(event) ?? {
      minor: facts.calls > 0 && !facts.recursive.has(key),
    };
    const call: Growing = {
      kind: "call",
      name,
      params: self ? ["", ...event.params] : event.params,
      args: self ? [self[1], ...event.values] : event.values,
      brief,
      minor,
      likeness: likeness > 0 ? likeness : undefined,
      repeated: likeness > 0 && facts.recursive.has(key) && seen.has(likeness),
      first: step++,
      last: 0n,
      effectsBefore: effects,
      effects: 0n,
      line,
      startLine,
      variables: top().variables,
      printed,
      ending: undefined,
      items: [],
      body,
    };
    seen.add(likeness);
    top().call.items.push(call);
    open.push({ call, key });
  }

  function leave(): void {
    const { call } = open.pop() as (typeof open)[number];
    call.last = step - 1n;
    call.effects = effects - call.effectsBefore;
  }

  function act(kind: Act["kind"], line: number | undefined, text?: string): void {
    const { call, variables } = top();
    const own = kind === "effect" ? 1n : 0n;
    call.items.push({
      kind,
      first: step,
      last: step++,
      effectsBefore: effects,
      effects: own,
      line,
      text,
      variables,
      printed,
    });
    effects += own;
  }

  let cutAt: bigint | undefined;
  function cut(): void {
    cutAt ??= step - 1n;
    while (open.length > 1) leave();
  }

  let done = 0;
  for (const [index, event] of run.events.entries()) {
    if (index === run.cut?.at) cut();
    if (event.variables) top().variables = event.variables;
    if ("printed" in event) printed = event.printed;
    if (index === shape.faultEvent) fault = step;

    if (event.kind === "call") enter(event);
    else if (event.kind === "print" && made[done] !== index) act("print", event.line, event.text);
    else if (event.kind === "return" && open.length > 1) {
      const { call, key, variables } = top();
      const value = shape.owesValues || giving.has(key) ? event.value : undefined;
      call.ending = { line: event.line, value, error: event.error, variables, printed };
      step++;
      leave();
    }
    for (; made[done] === index; done++) act("effect", event.line);
  }
  cut();

  const { failure } = run;
  if (failure?.kind === "runtime" && step > 1n) {
    fault ??= run.cut ? undefined : sourceOf(failure.message, root)?.last;
    act("raise", failure.line, failure.message);
  }
  leave();
  if (shape.endsInFault) fault = stepOfEffect(root, effects);
  if (failure?.kind === "limit") fault ??= cutAt;
  return root.last > 0n ? { ...root, facts, opensAt: fault ?? root.last } : undefined;
}
