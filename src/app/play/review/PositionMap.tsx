import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PEGS, type Position, tower } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { mapPoint } from "../../../puzzle/review.ts";
import { replay } from "../../../puzzle/rules.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../ui/preferences.ts";
import { reviewText } from "./text.ts";

const place = (position: Position): number[] =>
  mapPoint(position).map((value) => Math.round(value * 2800) / 10);
const route = (positions: readonly Position[]): string => `M${positions.map(place).join("L")}`;

/** Every position as a dot, and every move as a line, found by walking out from a tower. */
function wholeMap({ from: { length: disks }, rules }: Puzzle): { dots: string; lines: string } {
  const found = new Set([tower(disks, "A")]);
  let lines = "";
  for (const position of found) {
    for (const hop of PEGS.flatMap((from) => PEGS.map((to) => ({ from, to })))) {
      // A hop that breaks a rule leads nowhere new.
      const next = replay(position, [hop], rules).position;
      found.add(next);
      if (position < next || !(rules?.allows({ from: hop.to, to: hop.from }) ?? true))
        lines += route([position, next]);
    }
  }
  return { lines, dots: [...found].map((position) => `M${place(position)}h0`).join("") };
}

interface Props {
  readonly puzzle: Puzzle;
  readonly path: readonly Position[];
  readonly cursor: number;
}

export function PositionMap({ puzzle, path, cursor }: Props): JSX.Element {
  const text = useText(reviewText);
  const disks = puzzle.from.length;
  const drawing = useMemo(() => {
    const { dots, lines } = wholeMap(puzzle);
    const solution = shortest(puzzle);
    const best = Array.from({ length: Number(solution.length) + 1 }, (_, move) =>
      solution.positionAt(BigInt(move)),
    );
    return (
      <>
        <path class="way best" d={route(best)} />
        <path class="axis" d={lines} />
        <path class="dots" d={dots} stroke-width={9 - disks * 1.2} />
        <path class="way yours" d={route(path)} />
      </>
    );
  }, [disks, puzzle, path]);
  const [x, y] = place(path[cursor] as Position);

  return (
    <section class="card">
      <h2 class="caption">{text.map}</h2>
      <svg class="chart map" viewBox="-20 -22 320 290" role="img" aria-label={text.map}>
        {drawing}
        <circle class="here" cx={x} cy={y} r={6} />
        {PEGS.map((peg) => {
          const [left = 0, top = 0] = place(tower(disks, peg));
          return (
            <text key={peg} x={left} y={top + (peg === "B" ? -10 : 21)}>
              {peg}
            </text>
          );
        })}
      </svg>
      <ul class="row wrap legend">
        <li class="row">
          <i class="key yours" />
          {text.yours}
        </li>
        <li class="row">
          <i class="key best" />
          {text.shortest}
        </li>
      </ul>
      <p class="muted small">{text.mapNote}</p>
    </section>
  );
}
