/** A step that changes the picture beside a trace, such as `move("A", "C")` on a board. */
export interface Effect {
  readonly name: string;
  readonly args: readonly string[];
}

/** Effects between two kept states. */
const STRETCH = 128;

/**
 * A picture as a fold of effects: gives the state after the first `count` of them. `apply` is pure. Some states
 * are kept, so that no seek goes over more than a few effects a second time.
 */
export function fold<State, Step = Effect>(
  start: State,
  apply: (state: State, effect: Step) => State,
  effects: readonly Step[],
): (count: number) => State {
  const kept = [start];
  const after = (stretch: number, end: number): State =>
    effects.slice(stretch * STRETCH, end).reduce(apply, kept[stretch] as State);
  return (count) => {
    const stretch = Math.floor(count / STRETCH);
    while (kept.length <= stretch) kept.push(after(kept.length - 1, kept.length * STRETCH));
    return after(stretch, count);
  };
}
