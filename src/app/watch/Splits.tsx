import type { JSX } from "preact";
import { grouped } from "../../i18n/numbers.ts";
import { disksIn, type Solver } from "../../puzzle/solvers/solver.ts";
import type { Snapshot } from "../../trace/trace.ts";
import { useText } from "../../ui/preferences.ts";
import { stretchOf } from "../../views/debugger/hanoi-function/trace.ts";
import { watchText } from "./text.ts";

const SHOWN = 4;

/** Why the newest call that splits its tower chose its k: what the choices around it would cost. */
export function Splits({
  solver,
  now,
}: {
  readonly solver: Solver;
  readonly now: Snapshot;
}): JSX.Element | null {
  const { splits: text } = useText(watchText);
  const bundle = now.stack
    .map(({ call }) => stretchOf(call))
    .reverse()
    .find((one) => solver.splits?.(one)?.length);
  const lower = bundle?.steps()[1];
  if (!bundle || !lower) return null;
  const all = (solver.splits?.(bundle) ?? []).map((moves, index) => ({ k: index + 1, moves }));
  const first = Math.max(0, Math.min(disksIn(lower) - 3, all.length - SHOWN));
  const shown = all.slice(first, first + SHOWN);
  const look = (k: number): string | undefined => (k === disksIn(lower) ? "chosen" : undefined);
  return (
    <table class="splits">
      <caption class="muted small">{text.caption(bundle.size)}</caption>
      <tbody>
        <tr>
          <th scope="row">k</th>
          {shown.map(({ k }) => (
            <td key={k} class={look(k)}>
              {k}
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{text.moves}</th>
          {shown.map(({ k, moves }) => (
            <td key={k} class={look(k)}>
              {grouped(moves)}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
