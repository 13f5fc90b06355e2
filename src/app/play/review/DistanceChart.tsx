import { Check, Equal, X } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GAINS, type Gain, type Review } from "../../../puzzle/review.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import { reviewText } from "./text.ts";

const SIGNS = { closer: Check, level: Equal, further: X };
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 140, 34, 310, 10, 120];

export function GainSign({ gain }: { readonly gain: Gain }): JSX.Element {
  return (
    <span class={`gain ${gain}`} role="img" aria-label={useText(reviewText).gains[gain]}>
      <Icon of={SIGNS[gain]} />
    </span>
  );
}

interface Props {
  readonly review: Review;
  readonly cursor: number;
  readonly onSeek: (move: number) => void;
}

export function DistanceChart({ review, cursor, onSeek }: Props): JSX.Element {
  const text = useText(reviewText);
  const { distances, gains } = review;
  const { most, point, lines } = useMemo(() => {
    const most = distances.reduce((one, other) => Math.max(one, other));
    const point = (move: number): [number, number] => [
      LEFT + ((RIGHT - LEFT) * move) / gains.length,
      BOTTOM - ((BOTTOM - TOP) * (distances[move] as number)) / most,
    ];
    const lines = GAINS.map((kind) => (
      <path
        key={kind}
        class={`trend ${kind}`}
        d={gains.map((gain, move) => (gain === kind ? `M${point(move)}L${point(move + 1)}` : "")).join("")}
      />
    ));
    return { most, point, lines };
  }, [distances, gains]);
  const [x, y] = point(cursor);

  // A shortcut for pointers; the slider under the board does the same by keyboard.
  function seekTo(event: PointerEvent): void {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    onSeek(
      Math.round(((((event.clientX - box.left) / box.width) * WIDTH - LEFT) / (RIGHT - LEFT)) * gains.length),
    );
  }

  return (
    <section class="card">
      <h2 class="caption">{text.chart}</h2>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={text.chart}
        onPointerUp={seekTo}
      >
        <path class="axis" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
        <text x={LEFT - 8} y={TOP + 4}>
          {most}
        </text>
        <text x={LEFT - 8} y={BOTTOM + 4}>
          0
        </text>
        <text x={RIGHT + 4} y={HEIGHT - 3}>
          {gains.length}
        </text>
        {lines}
        <circle class="here" cx={x} cy={y} r={5} />
      </svg>
      <ul class="row wrap legend">
        {GAINS.map((kind) => (
          <li key={kind} class="row">
            <span aria-hidden="true">
              <GainSign gain={kind} />
            </span>
            {text.gains[kind]} {gains.filter((gain) => gain === kind).length}
          </li>
        ))}
      </ul>
    </section>
  );
}
