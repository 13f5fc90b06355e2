import { signal } from "@preact/signals";
import "../../../views/outline/outline.css";
import type { ComponentType, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { type Game, newGame } from "../../../game/game.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { type Position, tower } from "../../../puzzle/position.ts";
import { puzzleKey, usualPuzzle } from "../../../puzzle/puzzle.ts";
import { towerMoves } from "../../../puzzle/solvers/classic.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../ui/preferences.ts";
import { FridgeSteps } from "../../../views/figures/Fridge.tsx";
import { Temple } from "../../../views/figures/Temple.tsx";
import { GameBoard, HistoryButtons } from "../../../views/game-table/parts.tsx";
import { useGameTable } from "../../../views/game-table/useGameTable.ts";
import { Outline } from "../../../views/outline/Outline.tsx";
import { elephantArt } from "../../../views/pictures/elephant.tsx";
import { useDemo } from "../../../views/replay/useDemo.ts";
import { Track } from "../race/Track.tsx";
import { Finale } from "./Finale.tsx";
import type { StepId } from "./plan.ts";
import { presenterText } from "./text.ts";

interface Beat {
  readonly beat: number;
}

const FOUR_DISKS = usualPuzzle(4);
const FOUR = shortest(FOUR_DISKS);
/** Slow enough for a class to follow a whole bundle. */
const FLIGHT_MS = 900;

/** By size. A click too many must not lose a child's half-finished game. */
const games = signal<Readonly<Record<number, Game>>>({});

function Volunteer({ disks }: { readonly disks: number }): JSX.Element {
  const { moves, illegal } = useText(puzzleText);
  const game = games.value[disks] ?? newGame(usualPuzzle(disks));
  const table = useGameTable({
    game,
    onChange(next) {
      games.value = { ...games.value, [disks]: next };
    },
  });
  return (
    <>
      <GameBoard table={table} />
      <div class="aside move-count">
        <b data-moves={game.cursor}>{moves(game.cursor)}</b>
        <div class="row">
          <HistoryButtons table={table} />
        </div>
        <p role="status">{table.refused && illegal(table.refused)}</p>
      </div>
    </>
  );
}

function Shortest(): JSX.Element {
  const { moves } = useText(puzzleText);
  const { position, cursor, motionMs } = useDemo(
    useMemo(() => shortest(usualPuzzle(3)), []),
    1,
  );
  return (
    <>
      <Board position={position} goal="C" motionMs={motionMs} />
      <div class="aside move-count">
        <b data-moves={String(cursor)}>{moves(Number(cursor))}</b>
      </div>
    </>
  );
}

function Rules({ beat }: Beat): JSX.Element {
  if (beat === 2) return <Volunteer disks={2} />;
  const marks = { arrow: { from: "A", to: "C" } as const, clash: beat === 1 ? [1, 2] : undefined };
  return <Board position={"CAA" as Position} marks={marks} />;
}

function Elephant({ beat }: Beat): JSX.Element {
  const position = FOUR.positionAt([0n, 7n, 8n, 15n][beat] as bigint);
  return (
    <>
      <Board
        position={position}
        goal="C"
        headroom={3}
        motionMs={FLIGHT_MS}
        marks={{ bundle: 3, art: elephantArt("C") }}
      />
      <div class="aside">
        <FridgeSteps step={beat} />
      </div>
    </>
  );
}

function Bundle({ beat }: Beat): JSX.Element {
  const made = [0n, 3n, 4n, 7n, 7n][beat] as bigint;
  return (
    <>
      <Board
        position={FOUR.positionAt(made)}
        goal="B"
        headroom={3}
        motionMs={FLIGHT_MS}
        marks={
          beat === 0 ? { bundle: 3, arrow: { from: "A", to: "B" } } : { bundle: 2, art: elephantArt("B", 3) }
        }
      />
      <div class="aside">
        <Outline
          puzzle={FOUR_DISKS}
          open={beat > 0 ? ["1"] : []}
          made={[0n, 0n, 3n, 4n, 4n][beat] as bigint}
        />
      </div>
    </>
  );
}

function Count({ beat }: Beat): JSX.Element {
  const text = useText(presenterText);
  return (
    <table class="counts">
      <thead>
        <tr>
          <th>{text.disks}</th>
          <th>{text.moves}</th>
        </tr>
      </thead>
      <tbody>
        {[1, 2, 3, 4, 5].map((disks) => {
          const half = towerMoves(disks - 1);
          const sum = disks > 1 ? `${half} + 1 + ${half} = ` : "";
          return (
            <tr key={disks}>
              <th scope="row">
                {disks} <MiniBoard position={tower(disks, "A")} />
              </th>
              <td>
                {disks <= beat + 2 && <span class="muted">{sum}</span>}
                <b>{disks <= beat + 2 ? String(towerMoves(disks)) : "?"}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Race(): JSX.Element {
  const [puzzle, setPuzzle] = useState(() => usualPuzzle(3));
  return <Track key={puzzleKey(puzzle)} puzzle={puzzle} onPuzzle={setPuzzle} />;
}

function Name({ beat }: Beat): JSX.Element {
  const text = useText(presenterText);
  return (
    <div class="naming">
      <ol>
        {[4, 3, 2, 1].map((disks) => (
          <li key={disks}>
            <MiniBoard position={tower(disks, "A")} width={200} />
          </li>
        ))}
      </ol>
      <strong class={beat === 0 ? "unsaid" : undefined}>{beat === 0 ? "?" : text.recursion}</strong>
    </div>
  );
}

export const SCENES: Record<StepId, ComponentType<Beat>> = {
  legend: () => <Temple monk />,
  rules: Rules,
  try: ({ beat }) => (beat === 0 ? <Volunteer disks={3} /> : <Shortest />),
  elephant: Elephant,
  bundle: Bundle,
  count: Count,
  race: Race,
  monks: Finale,
  name: Name,
};
