import type { JSX } from "preact";
import type { Cost } from "../../../marking/outcome.ts";
import { useText } from "../../../ui/preferences.ts";
import { statementText } from "./text.ts";

const [WIDTH, HEIGHT, EDGE] = [150, 52, 3];
const MEASURES = ["calls", "depth"] as const;

/** The calls and the depth of the learner's own function, for each size that was tried. */
export function GrowthChart({ costs }: { readonly costs: readonly Cost[] }): JSX.Element {
  const { growth } = useText(statementText);
  const [first, last] = [costs[0], costs[costs.length - 1]] as [Cost, Cost];
  const most = Math.max(...costs.map(({ calls }) => calls));
  const x = (size: number): number =>
    EDGE + ((size - first.size) / (last.size - first.size)) * (WIDTH - 2 * EDGE);
  const y = (count: number): number => HEIGHT - EDGE - (count / most) * (HEIGHT - 2 * EDGE);
  const values = costs.map(
    ({ size, calls, depth }) => `n = ${size}: ${growth.calls(calls)}, ${growth.depth(depth)}`,
  );

  return (
    <figure class="cost-chart">
      <p class="row spread" aria-hidden="true">
        {MEASURES.map((measure) => (
          <b key={measure} class={measure}>
            {growth[measure](last[measure])}
          </b>
        ))}
      </p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${growth.name}. ${values.join("; ")}`}>
        <path d={`M0 0V${HEIGHT}H${WIDTH}`} />
        {MEASURES.map((measure) => (
          <polyline
            key={measure}
            class={measure}
            points={costs.map((cost) => `${x(cost.size)},${y(cost[measure])}`).join(" ")}
          />
        ))}
      </svg>
      <p class="row spread" aria-hidden="true">
        <span>n = {first.size}</span>
        <span>n = {last.size}</span>
      </p>
    </figure>
  );
}
