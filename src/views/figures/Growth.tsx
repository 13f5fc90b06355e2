import "./figures.css";
import type { JSX } from "preact";

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The moves of 1 to 10 disks, as bars on one honest scale. */
export function Growth({ label }: { readonly label?: string }): JSX.Element {
  return (
    <svg class="drawing growth" viewBox="0 0 340 220" role="img" aria-label={label} aria-hidden={!label}>
      {SIZES.map((disks) => {
        const moves = 2 ** disks - 1;
        const [x, height] = [disks * 33 - 12, Math.max(1, (moves / 1023) * 178)];
        return (
          <g key={disks}>
            <rect
              x={x - 13}
              y={198 - height}
              width="26"
              height={height}
              rx="3"
              fill={`var(--disk-${disks})`}
            />
            <text x={x} y={193 - height} font-weight="700">
              {moves}
            </text>
            <text x={x} y="215">
              {disks}
            </text>
          </g>
        );
      })}
      <path d="M4 199h332" stroke="var(--wood)" stroke-width="2" />
    </svg>
  );
}
