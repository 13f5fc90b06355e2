import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import type { BoardInput } from "../../../board/useHand.ts";
import type { Answer, TowerQuestion } from "../../../path/questions/question.ts";
import { shownBlock } from "../../../path/tile-trace.ts";
import { type Peg, pegOf } from "../../../puzzle/position.ts";
import { classes } from "../../../ui/classes.ts";
import { sound } from "../../sound.ts";
import { BlockCards } from "../../tiles/BlockCards.tsx";
import { answeredBy } from "../host.ts";
import { marksFor } from "./question-marks.tsx";

interface Props {
  readonly question: TowerQuestion;
  /** The child's answer. Once there is one, the board shows the right one. */
  readonly taken: Answer | undefined;
  readonly helping: boolean;
  readonly isNudged: boolean;
  readonly onChoose: (option: Answer) => void;
  /** The board was touched in a way that is no answer. */
  readonly onStray: () => void;
}

/** The board of a question. A disk that the question is about can be dragged to its answer, as well as tapped. */
export function TowerScene({ question, taken, helping, isNudged, onChoose, onStray }: Props): JSX.Element {
  const { position, after, options, right, who, disk, bundle, run, goal } = question;
  const pegs = options.filter((option): option is Peg => typeof option === "string");
  const choose = (peg: Peg): void => (pegs.includes(peg) ? onChoose(peg) : onStray());
  const onPegs: BoardInput = {
    lifts: who ? pegs : [pegOf(position, disk ?? 1)],
    onLift: (peg) => (who ? choose(peg) : sound("lift")),
    onHop: ({ to }) => choose(to),
    onEmpty: choose,
    onStray,
  };
  const isAnswered = taken !== undefined;
  const block = useMemo(
    () => run && goal && shownBlock(position.length, { from: run.from, to: goal }),
    [run?.from, goal],
  );
  const carry = pegs.length > 0 ? (bundle ?? 1) : 1;

  return (
    <div
      class={classes("two-pictures-of-stop", isNudged && "nudged")}
      onPointerUp={({ target }) => !isAnswered && (target as Element).closest(".nested-cards") && onStray()}
    >
      {block && run && (
        <BlockCards trace={block.trace} step={run.step + BigInt(isAnswered)} disks={position.length} />
      )}
      <Board
        position={isAnswered ? after : position}
        rules={question.rules}
        goal={goal}
        carry={carry}
        marks={marksFor(question, taken, helping)}
        motionMs={taken === right ? undefined : 900}
        input={isAnswered ? undefined : pegs.length > 0 ? onPegs : answeredBy(onStray)}
      />
    </div>
  );
}
