import { Redo2, RotateCcw, Undo2 } from "lucide";
import type { JSX } from "preact";
import { Board, type BoardProps } from "../../board/Board.tsx";
import { MiniBoard } from "../../board/MiniBoard.tsx";
import { canRedo, canUndo } from "../../game/game.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { puzzleKey } from "../../puzzle/puzzle.ts";
import { restricts } from "../../puzzle/rule-sets.ts";
import { Button } from "../../ui/Button.tsx";
import { Message } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import { tableText } from "./text.ts";
import type { GameTable } from "./useGameTable.ts";

interface TableProps {
  readonly table: GameTable;
}

/** The host's marks join the table's own. */
export function GameBoard({
  table: { game, board },
  marks,
  ...own
}: TableProps & Pick<BoardProps, "marks" | "motionMs" | "input">): JSX.Element {
  return <Board key={puzzleKey(game.puzzle)} {...board} marks={{ ...board.marks, ...marks }} {...own} />;
}

interface MessageProps extends TableProps {
  /** Said unless a rule was just broken. By default, the rules or the win. */
  readonly text?: string;
  readonly bad?: boolean;
  /** Stands beside the sentence, after the goal's picture. Beside both, a broken rule has no room. */
  readonly action?: JSX.Element;
  /** The sentence needs the goal picture's room. The board's outlines still show the goal. */
  readonly isLong?: boolean;
}

export function GameMessage({ table, text, bad, action, isLong }: MessageProps): JSX.Element {
  const { illegal, rules } = useText(puzzleText);
  const { solvedIn, goal } = useText(tableText);
  const { game, solved, refused, goalPicture, board } = table;
  const sentence = refused
    ? illegal(refused)
    : (text ?? (solved ? solvedIn(game.cursor) : rules(board.goal, restricts(board.rules))));
  return (
    <Message text={sentence} bad={bad || refused !== undefined}>
      {goalPicture && !isLong && <MiniBoard position={goalPicture} pegs={board.rules?.pegs} label={goal} />}
      {!(refused && goalPicture) && action}
    </Message>
  );
}

export function HistoryButtons({ table: { game, send } }: TableProps): JSX.Element {
  const text = useText(tableText);
  return (
    <>
      <Button
        icon={Undo2}
        label={text.undo}
        disabled={!canUndo(game)}
        onPress={() => send({ type: "undo" })}
      />
      <Button
        icon={Redo2}
        label={text.redo}
        disabled={!canRedo(game)}
        onPress={() => send({ type: "redo" })}
      />
      <Button icon={RotateCcw} label={text.restart} onPress={() => send({ type: "restart" })} />
    </>
  );
}
