// The trace of something that is known without running it, such as a program of tiles. Its bodies are made on demand.
import { type Act, type Call, NO_TRACE, type Trace } from "./trace.ts";

/** One line of a plan. It is a call if it `opens`, and else an effect. */
export interface Part {
  readonly opens?: boolean;
}

export type Planned<Own extends Part> = (Call | Act) & { readonly part: Own };

interface Plan<Own extends Part> {
  readonly top: readonly Own[];
  inside(part: Own): readonly Own[];
  /** Calls that share this take equally many steps, so their length is worked out once. */
  sizeOf(part: Own): number;
}

type Length = readonly [steps: bigint, effects: bigint];

export function plannedTrace<Own extends Part>({ top, inside, sizeOf }: Plan<Own>): Trace {
  const known = new Map<number, Length>();
  const sumOf = (parts: readonly Own[], own: bigint): Length =>
    parts.map(lengthOf).reduce(([steps, effects], [more, made]) => [steps + more, effects + made], [own, 0n]);
  function lengthOf(part: Own): Length {
    if (!part.opens) return [1n, 1n];
    const length = known.get(sizeOf(part)) ?? sumOf(inside(part), 2n);
    known.set(sizeOf(part), length);
    return length;
  }

  function bodyOf(parts: () => readonly Own[], start: bigint, before: bigint): () => Planned<Own>[] {
    let made: Planned<Own>[] | undefined;
    function make(): Planned<Own>[] {
      let [next, done] = [start + 1n, before];
      return parts().map((part) => {
        const [steps, effects] = lengthOf(part);
        const span = { part, first: next, last: next + steps - 1n, effectsBefore: done, effects };
        [next, done] = [next + steps, done + effects];
        if (!part.opens) return { ...span, kind: "effect" };
        const body = bodyOf(() => inside(part), span.first, span.effectsBefore);
        return { ...span, kind: "call", name: "", args: [], ending: {}, body };
      });
    }
    return () => {
      made ??= make();
      return made;
    };
  }

  const [last, effects] = sumOf(top, 0n);
  return { ...NO_TRACE, last, effects, body: bodyOf(() => top, 0n, 0n) };
}
