import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { type Game, newGame } from "../../../game/game.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { type Position, tower } from "../../../puzzle/position.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../ui/preferences.ts";
import { Temple } from "../../../views/figures/Temple.tsx";
import { GameBoard, HistoryButtons } from "../../../views/game-table/parts.tsx";
import { useGameTable } from "../../../views/game-table/useGameTable.ts";
import { useDemo } from "../../../views/replay/useDemo.ts";
import { Monks } from "../../stops/Monks.tsx";
import type { StepId } from "./plan.ts";
import { presenterText } from "./text.ts";

interface Props {
  readonly beat: number;
  /** What a child has played in this step. */
  readonly game: Game | undefined;
  readonly onGame: (game: Game) => void;
}

function Volunteer({ disks, onGame, ...props }: Props & { readonly disks: number }): JSX.Element {
  const { moves, illegal } = useText(puzzleText);
  const game = props.game ?? newGame(usualPuzzle(disks));
  const table = useGameTable({ game, onChange: onGame });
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

function Rules(props: Props): JSX.Element {
  const { beat } = props;
  if (beat === 2) return <Volunteer {...props} disks={2} />;
  const marks = { arrow: { from: "A", to: "C" } as const, clash: beat === 1 ? [1, 2] : undefined };
  return <Board position={"CAA" as Position} marks={marks} />;
}

function Name({ beat }: Props): JSX.Element {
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

/** What only a class does. The other steps are the race, and stops of the trail. */
export const SCENES: Partial<Record<StepId, ComponentType<Props>>> = {
  legend: () => <Temple monk />,
  rules: Rules,
  try: (props) => (props.beat === 0 ? <Volunteer {...props} disks={3} /> : <Shortest />),
  monks: ({ beat }) => <Monks pace={(["steady", "flying", "done"] as const)[beat] ?? "done"} />,
  name: Name,
};
