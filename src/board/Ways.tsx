import type { JSX } from "preact";
import type { Peg } from "../puzzle/position.ts";
import type { Rules } from "../puzzle/rule-sets.ts";

/** The hops that are allowed, as a road through the pegs' letters. One between the outer pegs goes round below. */
export function Ways({ rules: { pegs, allows } }: { readonly rules: Rules }): JSX.Element {
  const heads: JSX.Element[] = [];
  const roads = pegs.map((from, index) => {
    const to = (pegs[index + 1] ?? pegs[0]) as Peg;
    const isRound = index === pegs.length - 1;
    const [on, back] = [allows({ from, to }), allows({ from: to, to: from })];
    const at = (part: number): string => `${((index + part) * 100) / pegs.length}%`;
    const spread = on && back ? 0.13 : 0;
    for (const [open, way] of [
      [on, 1],
      [back, -1],
    ] as const)
      if (open)
        heads.push(
          <svg
            key={from + way}
            x={isRound ? `${50 - way * spread * 30}%` : at(1 + way * spread)}
            y={isRound ? "100%" : 0}
            aria-hidden="true"
          >
            <path d={way > 0 !== isRound ? "M-6-8 8 0-6 8z" : "M6-8-8 0 6 8z"} />
          </svg>,
        );
    if (!on && !back) return null;
    return isRound ? (
      <rect key={from} x="3%" width="94%" height="100%" rx="12" />
    ) : (
      <line key={from} x1={at(0.5)} x2={at(1.5)} />
    );
  });
  return (
    <svg class="ways" aria-hidden="true">
      {roads}
      {heads}
    </svg>
  );
}
