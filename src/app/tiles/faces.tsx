import "./tiles.css";
import type { JSX } from "preact";
import { colourName } from "../../board/shapes.tsx";
import type { BaseCase, Cargo, Tile } from "../../path/tiles.ts";
import { PEGS, type Peg } from "../../puzzle/position.ts";

const pegAt = (peg: Peg): number => 12 + 18 * PEGS.indexOf(peg);

/** What a tile carries, standing at the origin. The block itself is purple wherever it is seen. */
function cargoShape(cargo: Cargo | "block", isCall = false): JSX.Element {
  if (isCall || typeof cargo === "string")
    return (
      <>
        <path d="M-5-19h10l7 19h-24z" fill="var(--disk-5)" />
        <text y="-3">
          {cargo === "block" ? "n" : cargo === "smaller" ? "−1" : String(cargo).replace("-", "−")}
        </text>
      </>
    );
  if (cargo === 1) return <rect x="-8" y="-7" width="16" height="7" rx="3.5" fill="var(--disk-1)" />;
  const height = Math.min(6, 18 / cargo);
  return (
    <>
      {Array.from({ length: cargo }, (_, index) => {
        const width = 10 + (12 * index) / (cargo - 1);
        return (
          <rect
            key={index}
            x={-width / 2}
            y={(index - cargo) * height}
            width={width}
            height={height}
            rx={height / 2}
            fill={`var(${colourName(index + 1)})`}
          />
        );
      })}
    </>
  );
}

export const CargoFace = ({ cargo }: { readonly cargo: Cargo | "block" }): JSX.Element => (
  <svg class="face" viewBox="-15 -23 30 28" aria-hidden="true">
    {cargoShape(cargo)}
  </svg>
);

/** Three pegs, the cargo on one, and an arrow to another. */
export function TileFace({
  tile: { cargo, from, to },
  isCall,
}: {
  /** It is the block itself, at work on a tower of `cargo` disks. */
  readonly isCall?: boolean;
  readonly tile: Omit<Tile, "cargo"> & { cargo: Cargo | "block" };
}): JSX.Element {
  const [start, end] = [pegAt(from ?? "B"), pegAt(to ?? "B")];
  return (
    <svg class="face" viewBox="0 0 60 58" aria-hidden="true">
      <path class="pegs" d="M12 22v19M30 22v19M48 22v19M3 42h54" />
      {from && to && from !== to && (
        <path class="way" d={`M${start} 17C${start} 2 ${end} 0 ${end} 17m-4.5-5 4.5 6 4.5-6`} />
      )}
      <g transform={`translate(${start} 40.5)`}>{cargoShape(cargo, isCall)}</g>
      <text class="letters" x="30" y="55">{`${from ?? "?"}→${to ?? "?"}`}</text>
    </svg>
  );
}

/** A stop sign with the disks that are left, and an arrow if one is still moved. With no stop, the sign alone. */
export function StopFace({ stop }: { readonly stop?: BaseCase }): JSX.Element {
  const sign = (
    <>
      <path d="M-4-9h8l5 5v8l-5 5h-8l-5-5v-8z" fill="#d9453b" />
      <path d="M-4.5 0h9" stroke="#fff" stroke-width="3" />
    </>
  );
  if (!stop)
    return (
      <svg class="face" viewBox="-15 -14 30 28" aria-hidden="true">
        {sign}
      </svg>
    );
  return (
    <svg class="face" viewBox="0 0 60 58" aria-hidden="true">
      <path class="pegs" d="M14 22v19M3 42h54" />
      {stop.moves && <path class="way" d="M14 17C14 2 45 0 45 15m-4.5-5 4.5 6 4.5-6" />}
      {stop.at === 1 && <g transform="translate(14 40.5)">{cargoShape(1)}</g>}
      <g transform="translate(45 30.5)">{sign}</g>
      <text
        class="letters"
        x="30"
        y="55"
      >{`n = ${stop.at ?? "?"}${stop.moves === undefined ? " ?" : ""}`}</text>
    </svg>
  );
}
