import type { Lang } from "../../i18n/lang.ts";
import { namedArgs, shortName, within } from "../../trace/names.ts";
import { lastIndexWhere } from "../../trace/search.ts";
import type { Call, Frame } from "../../trace/trace.ts";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

const [ANSWERS_NAMED, LOOK_BACK, LONGEST_VALUE] = [2, 12, 24];

export type StackView = Pick<TraceView, "now" | "asking" | "words"> & Partial<Pick<TraceView, "scene">>;

/** The newest answers that a call has been given before a step, as the start of a sentence. */
function hasSoFar(call: Call, step: bigint, lang: Lang): string {
  const body = call.body();
  const count = lastIndexWhere(body, ({ last }) => last < step) + 1;
  const answers = body
    .slice(Math.max(0, count - LOOK_BACK), count)
    .flatMap((one) =>
      one.kind === "call" && one.ending?.value !== undefined ? [[one, one.ending.value] as const] : [],
    );
  const newest = answers
    .slice(-ANSWERS_NAMED)
    .map(([one, value]) => [within(value, LONGEST_VALUE), shortName(one)] as const);
  return newest.length > 0 ? traceText[lang].has(newest, answers.length > ANSWERS_NAMED) : "";
}

/** What the call at one depth of the stack already has, and what it does or waits for. */
export function doing({ now, asking, words, scene }: StackView, depth: number, lang: Lang): string {
  const text = traceText[lang];
  const { stack, step, event, text: said } = now;
  const frame = stack[depth] as Frame;
  const { call, at } = frame;
  if (event === "line" && depth === stack.length - 1)
    return hasSoFar(call, step + 1n, lang) + text.comesTo(now.line ?? 0);
  const own = words?.(frame, now);
  if (own) return own;
  // Beside the data, the next card says for which call.
  if (at?.kind === "call" && at.line && scene?.detail.hasData)
    return hasSoFar(call, at.first, lang) + text.waitsAt(at.line);
  if (at?.kind === "call") return hasSoFar(call, at.first, lang) + text.waitsFor(shortName(at));
  if (call.cached) return text.fromCache(event === "call" ? undefined : said);
  if (event === "call") return call.resumes ? text.resumes : text.starts;
  if (event === "yield") return text.yields(said ?? "");
  if (event === "effect") return text.goesOn;
  if (event === "print") return said?.trim() ? text.prints(within(said.trim(), 60)) : text.goesOn;
  if (event === "raise") return text.raises(said ?? "");
  // A list in the caller's name would be shown as it was when that call began.
  const caller = asking ? undefined : stack[depth - 1]?.call;
  return (
    hasSoFar(call, step, lang) +
    text.returns(said, caller && (scene?.detail.hasData ? caller.name : shortName(caller)))
  );
}

/** Its variables, but for the arguments that are still as they were given. */
export function variablesOf({ call, at }: Frame, step: bigint): string[] {
  const all = (at ?? (step === call.last ? call.ending : undefined))?.variables;
  const given = all && namedArgs(call);
  return all?.filter((variable) => !given?.includes(variable)) ?? [];
}

/** A list or an object may be shared with the call that it waits for, and have changed since it was written down. */
export const mayBeStale = ({ at }: Frame, variables: readonly string[]): boolean =>
  at?.kind === "call" && variables.some((variable) => /^[^=]*=(?:[[{]|[\w.]+[#(])/.test(variable));
