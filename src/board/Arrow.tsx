import type { JSX } from "preact";
import type { Hop } from "../puzzle/position.ts";
import { type Geometry, pegX } from "./geometry.ts";

export function Arrow({ geometry, hop }: { readonly geometry: Geometry; readonly hop: Hop }): JSX.Element {
  const [from, to] = [pegX(geometry, hop.from), pegX(geometry, hop.to)];
  const y = geometry.cruise - 2;
  const rise = Math.min(2 * (y - 4), Math.abs(to - from) * 0.45);
  const angle = (Math.atan2(rise, (to - from) / 2) * 180) / Math.PI;
  const size = Math.max(10, geometry.column * 0.06);
  return (
    <g class="arrow" data-arrow={hop.from + hop.to} stroke-width={size / 4}>
      <path
        d={`M${from} ${y}Q${(from + to) / 2} ${y - rise} ${to} ${y}`}
        stroke-dasharray={`0.1 ${size * 0.6}`}
      />
      <polygon
        points={`2,0 ${-size},${size / 2} ${-size},${-size / 2}`}
        transform={`translate(${to} ${y}) rotate(${angle})`}
      />
    </g>
  );
}
