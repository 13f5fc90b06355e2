import "./worlds.css";
import type { JSX } from "preact";
import { colourName } from "../../board/shapes.tsx";
import type { Face, OpenCard } from "../../views/cards/NestedCards.tsx";

interface DollProps {
  /** From the smallest, which is 1. It chooses the colour. */
  readonly size: number;
  /** Its top is lifted. */
  readonly isOpen?: boolean;
}

export function Doll({ size, isOpen }: DollProps): JSX.Element {
  const fill = `var(${colourName(size + 1)})`;
  return (
    <svg
      class="doll"
      viewBox="-26 -84 52 86"
      aria-hidden="true"
      stroke="#5b4636"
      stroke-width="1.5"
      stroke-linejoin="round"
    >
      <path d="M-23-26c0 14 5 20 9 26h28c4-6 9-12 9-26z" fill={fill} />
      <path d="M-8-14q8-10 16 0q-8 10-16 0z" fill="#fff" stroke="none" />
      <g transform={isOpen ? "translate(0 -9) rotate(-7)" : undefined}>
        <path d="M-23-26c0-12 5-17 7-22-5-32 37-32 32 0 2 5 7 10 7 22z" fill={fill} />
        <circle cy="-54" r="10.5" fill="#fde7d2" />
        <path d="M-4-56h0M4-56h0" stroke-width="2.5" stroke-linecap="round" />
        <path d="M-3-50q3 2.5 6 0M0-41l-6 6M0-41l6 6" fill="none" stroke-linecap="round" />
      </g>
    </svg>
  );
}

export function Sweets({ count }: { readonly count: number }): JSX.Element {
  return (
    <svg
      class="sweets"
      viewBox="0 0 44 44"
      aria-hidden="true"
      fill="#ee6f9f"
      stroke="#8f2d56"
      stroke-linejoin="round"
    >
      {Array.from({ length: count }, (_, at) => (
        <g key={at} transform={`translate(22 ${22 + (at - (count - 1) / 2) * 11})`}>
          <path d="M-15-4v8L15-4v8z" />
          <ellipse rx="8" ry="4.8" />
        </g>
      ))}
    </svg>
  );
}

interface Counting {
  readonly size: number;
  readonly own: number;
  readonly hasSweets?: boolean;
  /** What it has answered, and what the doll inside it has. The smallest has none inside. */
  readonly answer?: number;
  readonly inside?: number | "unknown";
}

const saying = (size: number, answer: number | undefined, name: string): Face => ({
  picture: (
    <>
      <Doll size={size} />
      {answer ?? "?"}
    </>
  ),
  label: `${name} ${answer ?? "?"}`,
});

/** The same card as the block's: its own small part, and the same question for a smaller doll. */
export function dollCard({ size, own, hasSweets, answer, inside }: Counting, name: string): OpenCard {
  const part = (
    <>
      {hasSweets && <Sweets count={own} />}
      {own}
      {inside !== undefined && <i class="plus">+</i>}
    </>
  );
  const inner = inside === "unknown" ? undefined : inside;
  return {
    ...saying(size, answer, name),
    rows: [
      { picture: part, label: String(own), state: "later" },
      ...(inside === undefined
        ? []
        : [
            {
              ...saying(size - 1, inner, name),
              opens: true,
              state: inner === undefined ? "now" : "later",
            } as const,
          ]),
    ],
  };
}
