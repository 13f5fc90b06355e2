const PEG_NAMES = [/^\d$/, /^(?!None$|undefined$|null$|NaN$)\p{L}[\p{L}\d _-]{0,19}$/u];

/** The functions that a task can give a program. Each makes an effect's arguments of its own, or refuses them. */
export const EFFECTS = {
  /** `move(from, to)`. A disk's number before the pegs is allowed. */
  move(args: readonly string[]): readonly string[] | undefined {
    const pegs = args.length === 3 && /^\d+$/.test(args[0] as string) ? args.slice(1) : args;
    return pegs.length === 2 && PEG_NAMES.some((name) => pegs.every((peg) => name.test(peg)))
      ? pegs
      : undefined;
  },
};

export type EffectName = keyof typeof EFFECTS;

/** The turtle is more than one function, and keeps a state of its own. */
export type Offered = EffectName | "turtle";
