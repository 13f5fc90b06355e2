import "./figures.css";
import type { JSX } from "preact";

const PILLARS = [110, 200, 290];
const GOLDEN_DISKS = 64;

/** The legend. `monk` adds one at work, carrying the smallest disk. */
export function Temple({ label, monk }: { readonly label?: string; readonly monk?: boolean }): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 400 280" role="img" aria-label={label} aria-hidden={!label}>
      <rect width="400" height="280" rx="18" fill="#27355c" />
      <circle cx="352" cy="36" r="17" fill="#fdf1c7" />
      <circle cx="360" cy="31" r="15" fill="#27355c" />
      <path
        d="M30 30h0M70 52h0M104 22h0M296 26h0M382 78h0M18 84h0M318 60h0"
        stroke="#fdf1c7"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d="M200 6v14" stroke="#f2b632" stroke-width="3" stroke-linecap="round" />
      <path
        d="M156 66c0-28 30-32 44-50 14 18 44 22 44 50zM66 78c0-16 16-18 24-30 8 12 24 14 24 30zM286 78c0-16 16-18 24-30 8 12 24 14 24 30z"
        fill="#e9a760"
      />
      <path d="M140 64h120v14h110l8 16H22l8-16h110z" fill="#c9774a" />
      <path d="M34 94h332v152H34z" fill="#f0cf9f" />
      <path d="M54 246V136q0-32 44-32h204q44 0 44 32v110z" fill="#4a3550" />
      {PILLARS.map((x) => (
        <g key={x}>
          <path d={`M${x - 4} 246V126l4-9 4 9v120z`} fill="#bdeefc" />
          <path d={`M${x} 246V117l4 9v120z`} fill="#7fd0ee" />
          <path d={`M${x + 11} 112l2 5 5 2-5 2-2 5-2-5-5-2 5-2z`} fill="#fff" />
        </g>
      ))}
      {Array.from({ length: GOLDEN_DISKS - (monk ? 1 : 0) }, (_, level) => {
        const width = 96 - level * 1.3;
        return (
          <rect
            key={level}
            x={110 - width / 2}
            y={244.3 - level * 1.7}
            width={width}
            height="1.8"
            rx="0.9"
            fill={level % 2 ? "#fbd769" : "#dd9f1f"}
          />
        );
      })}
      <path d="M26 246h348v11H26z" fill="#c9774a" />
      <path d="M14 257h372v11H14z" fill="#a85f3c" />
      {monk && (
        <g transform="translate(244 246)">
          <path d="M-17 0q-2-42 17-46 19 4 17 46z" fill="#ef7f2e" />
          <path d="M8-44-16-16" stroke="#c75f17" stroke-width="4" />
          <path
            d="M-9-38q-14-14-6-38M9-38q14-14 6-38"
            fill="none"
            stroke="#e8b48a"
            stroke-width="5"
            stroke-linecap="round"
          />
          <circle cy="-55" r="11" fill="#e8b48a" />
          <path
            d="M-4-57h0M4-57h0M-3-51q3 3 6 0"
            fill="none"
            stroke="#2b2622"
            stroke-width="1.8"
            stroke-linecap="round"
          />
          <rect x="-19" y="-82" width="38" height="6" rx="3" fill="#fbd769" />
        </g>
      )}
    </svg>
  );
}
