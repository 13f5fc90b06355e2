import { Arrow } from "../../board/Arrow.tsx";
import { flightPath, pointAlong } from "../../board/flight.ts";
import { geometryFor, pegX, restingPoints } from "../../board/geometry.ts";
import { wrappedPiles } from "../../board/Scene.tsx";
import { DiskShape, Stand, Wrapper } from "../../board/shapes.tsx";
import { boardText, roleOf } from "../../board/text.ts";
import { Ways } from "../../board/Ways.tsx";
import type { Lang } from "../../i18n/lang.ts";
import type { Position } from "../../puzzle/position.ts";
import { CLASSIC, restricts } from "../../puzzle/rule-sets.ts";
import { classes } from "../../ui/classes.ts";
import type { BoardState } from "./subject.ts";
import type { Picture } from "./svg.tsx";

const [WIDTH, MARGIN, CAPTION] = [560, 16, 36];

interface Options {
  readonly lang: Lang;
  readonly caption: string;
  /** The caption is only the picture's title. */
  readonly bare?: boolean;
  /** The arrow is a move that breaks the rules. */
  readonly refused?: boolean;
  /** The disks are so far along from that position, from 0 to 1. */
  readonly flight?: { readonly from: Position; readonly part: number };
}

export function boardPicture(board: BoardState, { lang, caption, bare, refused, flight }: Options): Picture {
  const { position, rules = CLASSIC, goal, roles, marks = {} } = board;
  const disks = position.length;
  const inner = WIDTH - 2 * MARGIN;
  const geometry = geometryFor(inner, Math.min(320, 120 + disks * 20), disks, 1, rules.pegs);
  const top = bare ? MARGIN / 2 : CAPTION;
  const letters = geometry.height + 22;
  const road = roles ? 50 : 26;
  const foot = restricts(rules) ? road + 12 : roles ? 42 : 20;

  const starts = restingPoints(geometry, flight?.from ?? position);
  const points = restingPoints(geometry, position).map((end, index) =>
    pointAlong(flightPath(starts[index] ?? end, end, geometry.cruise), flight?.part ?? 1),
  );
  const wrapped = wrappedPiles(position, marks.bundle ?? 0, []);
  const height = top + letters + foot + MARGIN / 2;

  const content = (
    <>
      {!bare && (
        <text
          x={WIDTH / 2}
          y={26}
          font-size={Math.min(18, (1.75 * inner) / caption.replace(/[\u2e80-\uffff]/g, "..").length)}
        >
          {caption}
        </text>
      )}
      <g transform={`translate(${MARGIN} ${top})`}>
        <Stand geometry={geometry} />
        {marks.arrow && (
          <g class={refused ? "refused" : undefined}>
            <Arrow geometry={geometry} hop={marks.arrow} />
          </g>
        )}
        {points
          .map(({ x, y }, index) => {
            const disk = index + 1;
            const count = wrapped.get(disk);
            return (
              <g
                key={disk}
                class={classes(
                  "disk",
                  marks.clash?.includes(disk) && "clash",
                  marks.spotlight?.includes(disk) && "spotlight",
                )}
                transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
              >
                {count && <Wrapper geometry={geometry} disk={disk} count={count} />}
                <DiskShape geometry={geometry} disk={disk} />
              </g>
            );
          })
          .reverse()}
        {restricts(rules) && (
          <svg y={letters} width={inner} height={road} aria-hidden="true">
            <Ways rules={rules} />
          </svg>
        )}
        {rules.pegs.map((peg) => {
          const isGoal = (roles?.to ?? goal) === peg;
          return (
            <g key={peg} transform={`translate(${pegX(geometry, peg)} ${letters})`}>
              <circle r="15" fill={isGoal ? "var(--accent)" : "var(--sand)"} />
              <text y="5.5" font-weight="700" fill={isGoal ? "var(--on-accent)" : undefined}>
                {peg}
              </text>
              {roles && (
                <text y="33" font-size="14" fill="var(--muted)">
                  {boardText[lang].roles[roleOf(peg, roles)]}
                </text>
              )}
            </g>
          );
        })}
      </g>
    </>
  );
  return { width: WIDTH, height, title: caption, content };
}
