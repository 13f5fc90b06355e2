import "./figures.css";
import type { JSX } from "preact";
import { useText } from "../../ui/preferences.ts";
import { fridgeStepText } from "./text.ts";

const INK = "#3d4a57";

/** Its feet stand at the point. It takes its outline from the drawing around it. */
export function Elephant({
  x,
  y,
  scale,
}: {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path d="M-29-30q-7 5-5 14" fill="none" />
      <path d="M-26-20V-2q0 2 2 2h9q2 0 2-2v-8H0v8q0 2 2 2h9q2 0 2-2v-20C20-52-40-58-26-20z" fill="#a9bccd" />
      <path
        d="M2-40c2-18 30-18 32 0 1 9 0 17 6 17 5 0 4 7-1 7-10 0-12-7-13-12C14-22 1-27 2-40z"
        fill="#a9bccd"
      />
      <path d="M12-48C-6-58-10-26 4-25c8 0 11-12 8-23z" fill="#f2c4c4" />
      <circle cx="23" cy="-41" r="1.4" fill={INK} />
    </g>
  );
}

/** One of the three steps: 1 opens the door, 2 puts the elephant in, 3 closes the door. */
export function Fridge({ step }: { readonly step: number }): JSX.Element {
  return (
    <svg
      class="drawing"
      viewBox="0 0 160 112"
      aria-hidden="true"
      stroke={INK}
      stroke-width="2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <ellipse cx="80" cy="104" rx="76" ry="6" fill="var(--sand)" stroke="none" />
      <g transform={`translate(${[70, 32, 48][step - 1]} 0)`}>
        <path d="M8 98v6M56 98v6" stroke-width="5" />
        <rect y="8" width="64" height="92" rx="8" fill="#bfe6dd" />
        {step < 3 ? (
          <>
            <rect x="5" y="13" width="54" height="82" rx="4" fill="#fffbe6" />
            <path d="M5 38h54" />
            <path d="M14 37v-11l3-4v-3h4v3l3 4v11z" fill="#fff" />
            <circle cx="42" cy="31" r="6" fill="#f58f78" />
            <path d="M64 12l22-9v102l-22-9z" fill="#bfe6dd" />
            <path d="M80 44v18" stroke-width="3" />
          </>
        ) : (
          <>
            <path d="M0 38h64M9 20v10M9 46v18" />
            <path d="M42 56c-6-8-14 2 0 11 14-9 6-19 0-11z" fill="#f58f78" />
            <path d="M64 72q10 0 12-9 1-7 7-6 4 2 1 7-2 16-20 17z" fill="#a9bccd" />
          </>
        )}
        {step === 2 && <Elephant x={29} y={94} scale={0.74} />}
      </g>
      {step === 1 && <Elephant x={32} y={103} scale={0.85} />}
    </svg>
  );
}

/** The three steps side by side, with the present one marked. */
export function FridgeSteps({ step }: { readonly step?: number }): JSX.Element {
  const names = useText(fridgeStepText);
  return (
    <ol class="fridges">
      {([1, 2, 3] as const).map((part) => (
        <li key={part} aria-current={part === step ? "step" : undefined}>
          <Fridge step={part} />
          <span>
            {part}. {names[part]}
          </span>
        </li>
      ))}
    </ol>
  );
}
