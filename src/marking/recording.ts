import type { Notes } from "../runner/detail.ts";
import type { CallEvent, Run, RunEvent } from "../runner/run.ts";
import type { Definition } from "../runner/syntax.ts";
import { isNothing, shortened } from "../runner/values.ts";
import type { Effect } from "../trace/effects.ts";
import { type Act, type Call, NO_TRACE, stepOfEffect, type Trace } from "../trace/trace.ts";
import { type CallNode, callTreeOf, type Facts, hasReturned } from "./call-tree.ts";
import { nameNodes } from "./detail/node-names.ts";
import { isShared, NoteReader, type StepNote } from "./detail/notes.ts";
import { type Compared, markRepeats, markTellingArguments } from "./repeats.ts";
import { appended, NONE } from "./short-lists.ts";

/** The trace of a learner's program. */
export interface Recording extends Trace {
  readonly facts: Facts;
  /** Its fault, or else its end. */
  readonly opensAt: bigint;
}

/** What a task knows of a run. */
export interface Annotations {
  /** Each with the index of the event that made it. A turtle's are steps without being named here. */
  readonly effects?: readonly { readonly effect: Effect; readonly event: number }[];
  /** The last of them is a fault. */
  readonly endsInFault?: boolean;
  /** The index of the call or return that is the fault. */
  readonly faultEvent?: number;
  /** Without it, the tree has the functions that call themselves, if there are any. */
  readonly describe?: (node: Pick<CallNode, "call">) => Pick<Call, "brief" | "minor">;
  /** A function that returns nothing shows that. */
  readonly showsNothing?: boolean;
  /** The data is still to come, and without it no call is known to be a repeat. */
  readonly awaitsData?: boolean;
}

export interface Traced {
  readonly run: Run;
  readonly annotations: Annotations;
}

type Growing = { -readonly [Key in keyof Call]: Call[Key] } & {
  items: readonly (Call | Act)[];
  /** Its own variables, as they were last told. */
  latest?: readonly string[];
  /** It comes from the notes, and has no events. */
  isNoted?: boolean;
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

/** The generators that ran inside themselves. */
function recursiveGenerators({ notes }: Notes): Set<number> {
  const [open, found] = [[] as number[], new Set<number>()];
  for (const note of notes) {
    const kind = note[0];
    if (kind === "resume" && open.includes(note[1])) found.add(note[1]);
    if (kind === "resume") open.push(note[1]);
    if (kind === "yield" || kind === "finish" || kind === "raise") open.pop();
  }
  return found;
}

/** Numbers the steps of a run's call tree. Undefined where nothing happened. */
export function recordingOf(run: Run, { effects: made = [], ...known }: Annotations): Recording | undefined {
  const { events, failure, cut, detail, syntax } = run;
  const tree = callTreeOf(run);
  const functionsWith = (test: (node: CallNode, first?: CallNode) => boolean): Set<Definition> =>
    new Set(
      [...tree.byFunction].filter(([, all]) => all.some((one) => test(one, all[0]))).map(([one]) => one),
    );
  const withValues = functionsWith((node) => hasReturned(node) && !isNothing(node.ending?.value));
  const onSeveralObjects = functionsWith(({ call }, first) => call.self?.[0] !== first?.call.self?.[0]);
  const generators = [...(detail ? recursiveGenerators(detail) : [])].map(
    (which) => syntax.definitions[which],
  );
  const recursive = new Set([...tree.recursive, ...generators]);

  const root: Growing = { ...NO_TRACE, items: NONE, body };
  const stack = [root];
  const running = (): Growing => stack[stack.length - 1] as Growing;
  const notes = detail && new NoteReader(detail, syntax.definitions, { running, step: follow });
  const all: Compared[] = [];
  const firstTurns = new Map<number | undefined, Growing>();
  let [step, effects, printed, depth] = [1n, 0n, 0, tree.facts.depth];
  let [fault, cutAt]: (bigint | undefined)[] = [];

  function nextStep(): bigint {
    notes?.step(step);
    return step++;
  }

  function add(item: Call | Act): void {
    const caller = running();
    caller.items = appended(caller.items, item);
  }

  function begin(event: Omit<CallEvent, "kind" | "args">, shown?: Pick<Call, "brief" | "minor">): Growing {
    const { definition, values, line, argumentsId } = event;
    const self = onSeveralObjects.has(definition) ? event.self : undefined;
    const noted = notes?.begin(definition, recursive.has(definition));
    const call: Growing = {
      kind: "call",
      name: definition.name,
      params: self ? ["", ...definition.params] : definition.params,
      args: self ? [self[1], ...values] : values,
      brief: shown?.brief,
      minor: shown ? shown.minor : recursive.size > 0 && !recursive.has(definition),
      argumentsId: undefined,
      repeated: false,
      telling: undefined,
      scope: noted?.scope,
      enclosing: noted?.enclosing,
      pointers: noted?.pointers,
      first: nextStep(),
      last: 0n,
      effectsBefore: effects,
      effects: 0n,
      line,
      startLine: definition.line,
      variables: running().latest,
      printed,
      ending: undefined,
      items: NONE,
      latest: undefined,
      body,
    };
    add(call);
    stack.push(call);
    all.push({ call, definition, argumentsId, fingerprint: noted?.fingerprint, args: noted?.args });
    return call;
  }

  /** With no ending, the trace ends inside it. */
  function end(ending?: Pick<NonNullable<Call["ending"]>, "line" | "value" | "error" | "yields">): void {
    const call = stack.pop() as Growing;
    call.ending = ending && {
      line: ending.line,
      value: ending.value,
      error: ending.error,
      yields: ending.yields,
      variables: call.latest,
      printed,
    };
    call.last = ending ? nextStep() : step - 1n;
    if (effects !== call.effectsBefore) call.effects = effects - call.effectsBefore;
  }

  /** Generators and cached calls are known only from the notes. */
  function follow(note: StepNote): void {
    if (note[0] !== "resume" && note[0] !== "cached") {
      const [how, line, text] = note;
      const value = how === "yield" || (how === "finish" && !isNothing(text)) ? shortened(text) : undefined;
      if (running().isNoted)
        end({ line, value, error: how === "raise" ? text : undefined, yields: how === "yield" });
      return;
    }
    const [, which, line, values] = note;
    const definition = syntax.definitions[which] as Definition;
    const minor = recursive.size > 0 && !recursive.has(definition);
    const call = begin({ definition, line, values: values.map(shortened), argumentsId: 0 }, { minor });
    call.isNoted = true;
    if (note[0] === "cached") {
      call.cached = true;
      end({ line, value: shortened(note[4]) });
      return;
    }
    const first = firstTurns.get(call.scope) ?? call;
    firstTurns.set(call.scope, first);
    first.turns ??= [];
    (first.turns as Call[]).push(call);
    if (first !== call) Object.assign(call, { resumes: first, args: first.args });
    else depth = Math.max(depth, stack.filter((one) => one !== root && !one.minor).length);
  }

  function act({ kind, line, text, effect }: Pick<Act, "kind" | "line" | "text" | "effect">): void {
    const own = kind === "effect" ? 1n : 0n;
    const first = nextStep();
    add({
      kind,
      line,
      text,
      effect,
      first,
      last: first,
      effectsBefore: effects,
      effects: own,
      variables: running().latest,
      printed,
    });
    if (own) effects += own;
  }

  /** After a cut, what the program still does belongs to no call. */
  function endAll(): void {
    cutAt ??= step - 1n;
    while (stack.length > 1) end();
  }

  let [done, draws] = [0, false];
  for (let index = 0; index < events.length; index++) {
    const event = events[index] as RunEvent;
    if (notes && isShared(event)) notes.beforeEvent();
    else if (made[done]?.event === index) notes?.throughLine(event.line);
    if (index === cut?.at) endAll();
    while (notes?.hasEnded && running().isNoted) end();
    const node = tree.callAt[index];
    // A drawing's run soon stops telling them, and old ones would be false.
    running().latest = draws ? undefined : (event.variables ?? running().latest);
    if (index === known.faultEvent) fault = step;

    const { kind, line } = event;
    if (kind === "print" || kind === "input") printed = event.printed;
    if (kind === "call") begin(event, known.describe?.({ call: event }));
    if (kind === "print" && made[done]?.event !== index) act({ kind, line, text: event.text });
    if (kind === "effect" && event.name === "turtle") {
      act({ kind, line: line || undefined });
      draws = true;
    }
    if (kind === "return" && node && running() !== root) {
      const value = known.showsNothing || withValues.has(node.call.definition) ? event.value : undefined;
      end({ line, value, error: event.error });
    }
    while (made[done]?.event === index) act({ kind: "effect", line, effect: made[done++]?.effect });
  }
  notes?.beforeEvent();
  endAll();

  if (failure?.kind === "runtime" && (step > 1n || detail)) {
    fault ??= cut ? undefined : sourceOf(failure.message, root)?.last;
    act({ kind: "raise", line: failure.line, text: failure.message });
  }
  end();
  if (known.endsInFault) fault = stepOfEffect(root, effects);
  // A drawing goes on after its calls are cut, and all of it is to be seen.
  const isDrawingCut = draws && failure?.kind === "limit" && ["strokes", "seconds"].includes(failure.limit);
  if (failure?.kind === "limit") fault = isDrawingCut ? undefined : (fault ?? cutAt);

  const worked = all.filter(({ call }) => !call.resumes && !call.cached);
  const counted = worked.filter(({ definition }) => recursive.has(definition));
  // Calls with the same arguments draw in different places, so none is a repeat.
  const different = draws || known.awaitsData ? undefined : markRepeats(counted, run.output);
  markTellingArguments(all.filter(({ call }) => !call.resumes));
  const lines = notes?.finish(
    root,
    worked.map(({ call }) => call).filter(({ scope }) => scope),
  );
  // Past the detail, calls that work on other data cannot be told apart. Generators are never compared.
  const isSure =
    tree.facts.different !== undefined && generators.length === 0 && !(lines?.isCut && lines.hasData);
  const facts = {
    calls: counted.length,
    depth: counted.length > 0 ? depth : 0,
    different: isSure ? different : undefined,
  };
  if (root.last === 0n && !detail) return undefined;
  // The root is the one object that moments refer to, so it is not copied.
  const recording = Object.assign(root, {
    facts,
    opensAt: fault ?? root.last,
    pointers: notes?.pointers[syntax.definitions.length],
    detail: lines,
  });
  nameNodes(recording, all);
  return recording;
}
