import { ALL_PEGS, type Hop, PEGS, type Peg } from "./position.ts";

/** What a set of rules adds to "one disk at a time, and never a larger on a smaller". */
export interface Rules<Id extends string = RulesId> {
  readonly id: Id;
  /** The usual puzzle takes the tower from the first to the last. */
  readonly pegs: readonly Peg[];
  readonly allows: (hop: Hop) => boolean;
  /** The tallest tower that is offered to play. None takes more than 1,023 moves. */
  readonly playable: number;
  /** Where only a search finds the way between mixed positions, the most disks that it takes. */
  readonly searched?: number;
}

/** `ways` lists the hops that are allowed. Without it, all are. */
const rules = <Id extends string>(
  id: Id,
  pegs: readonly Peg[],
  playable: number,
  { ways, searched }: { ways?: string; searched?: number } = {},
): Rules<Id> => ({
  id,
  pegs,
  playable,
  searched,
  allows: ({ from, to }) => ways?.includes(from + to) ?? true,
});

export const RULE_SETS = [
  rules("classic", PEGS, 10),
  rules("adjacent", PEGS, 6, { ways: "AB BA BC CB" }),
  rules("cyclic", PEGS, 6, { ways: "AB BC CA" }),
  rules("four-pegs", ALL_PEGS, 10, { searched: 10 }),
] as const;

export type RulesId = (typeof RULE_SETS)[number]["id"];

export const CLASSIC: Rules = RULE_SETS[0];
export const RULES_IDS: readonly RulesId[] = RULE_SETS.map(({ id }) => id);

export const rulesNamed = (name: unknown = CLASSIC.id): Rules | undefined =>
  RULE_SETS.find(({ id }) => id === name);

/** Links, saves and reports leave the default out. */
export const statedId = (one = CLASSIC): RulesId | undefined => (one === CLASSIC ? undefined : one.id);

/** Keeps what is saved under one set of rules apart from the rest. */
export const nameUnder = (name: string | number, one?: Rules): string =>
  statedId(one) ? `${name}-${statedId(one)}` : String(name);

export const lastPeg = ({ pegs } = CLASSIC): Peg => pegs[pegs.length - 1] as Peg;

/** Whether some hop is forbidden. */
export const restricts = ({ pegs, allows } = CLASSIC): boolean =>
  pegs.some((from) => pegs.some((to) => from !== to && !allows({ from, to })));
