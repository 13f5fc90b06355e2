import { namesAmong } from "./names.ts";
import { lastIndexWhere } from "./search.ts";
import { type Call, callsIn, drawnIn, runningCall, type Snapshot, snapshotAt, type Trace } from "./trace.ts";

const MOST_WRONG = 3;

/** A question about what follows a step. Its wrong options are near misses from the same trace. */
export interface Question {
  readonly kind: "call" | "value" | "resume";
  /** The step on show while it is asked. */
  readonly step: bigint;
  /** The call that goes on, returns or has ended. */
  readonly about: Call;
  readonly options: readonly string[];
  readonly right: string;
}

/** Two questions can stand at one step: who resumes after it, and then what that call does. */
export const placeOf = ({ kind, step }: Pick<Question, "kind" | "step">): bigint =>
  step * 2n + (kind === "resume" ? 0n : 1n);

function ask(
  kind: Question["kind"],
  step: bigint,
  about: Call,
  [right = "", ...near]: readonly (string | undefined)[],
): Question | undefined {
  const wrong = [...new Set(near)]
    .filter((one): one is string => one !== undefined && one !== right)
    .slice(0, MOST_WRONG);
  // Sorted, so that its place does not give the right one away.
  const options = [right, ...wrong].sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  return wrong.length > 0 ? { kind, step, about, options, right } : undefined;
}

/** The calls that `parent` makes just after and just before `call`. */
function besides(call: Call, parent: Call): Call[] {
  const calls = callsIn(parent);
  const at = lastIndexWhere(calls, ({ first }) => first <= call.first);
  return [calls[at + 1], calls[at - 1]].flatMap((one) => one ?? []);
}

function nearValues(value: string): string[] {
  if (/^-?\d+$/.test(value)) return [String(BigInt(value) + 1n), String(BigInt(value) - 1n)];
  return (
    [
      ["True", "False"],
      ["true", "false"],
    ].find((pair) => pair.includes(value)) ?? []
  );
}

function whoResumes(now: Snapshot): Question | undefined {
  const [call, caller, ...above] = now.stack.map((frame) => frame.call).reverse();
  if (now.event !== "return" || !call || !caller || call.minor) return undefined;
  const near = [...above.slice(0, 1), call, ...besides(call, caller), ...callsIn(call).slice(-1)];
  return ask("resume", now.step, call, namesAmong([caller, ...near]));
}

function whatFollows(next: Snapshot): Question | undefined {
  const [call, caller, above] = drawnIn(next).reverse();
  if (!call || call !== runningCall(next)) return undefined;
  const [beside, inner] = [caller ? besides(call, caller) : [], callsIn(call)];
  if (next.event === "call" && caller) {
    const near = [...beside, inner[0], caller, inner[1], above].flatMap((one) => one ?? []);
    return ask("call", next.step - 1n, caller, namesAmong([call, ...near]));
  }
  if (next.event !== "return" || next.text === undefined) return undefined;
  const values = [...inner.slice(-2), caller, ...beside].map((one) => one?.ending?.value);
  return ask("value", next.step - 1n, call, [next.text, ...values, ...nearValues(next.text), ...call.args]);
}

/** The first question from a place on, if there is one. */
export function questionFrom(trace: Trace, place: bigint): Question | undefined {
  for (let at = place; at < trace.last * 2n; at++) {
    const question =
      at % 2n === 0n ? whoResumes(snapshotAt(trace, at / 2n)) : whatFollows(snapshotAt(trace, at / 2n + 1n));
    if (question) return question;
  }
  return undefined;
}
