import { useMemo, useState } from "preact/hooks";
import type { BoardInput } from "../../../board/useHand.ts";
import { starsByMoves } from "../../../game/records.ts";
import type { BoardLevel, Level } from "../../../path/levels.ts";
import { withFinish } from "../../../path/progress.ts";
import {
  closeBundle,
  fewestFor,
  inView,
  isReached,
  isWon,
  playHop,
  type Round,
  sendBundle,
  startRound,
} from "../../../path/round.ts";
import type { Peg } from "../../../puzzle/position.ts";
import type { MoveError } from "../../../puzzle/rules.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { recorded, type Timeline } from "../../../puzzle/timeline.ts";
import { type Demo, useDemo } from "../../../views/replay/useDemo.ts";
import { sound } from "../../sound.ts";
import { load, save } from "../../storage.ts";
import { pathSlot } from "../saves.ts";
import { useHelp } from "./useHelp.ts";

/** What is true only until the round changes. */
interface Moment {
  readonly refused?: MoveError;
  /** The bundle is wrapped, and waits for its peg. */
  readonly wrapped?: boolean;
  readonly helping?: boolean;
  /** The moves of a bundle that has just moved itself. */
  readonly travel?: Timeline;
}

interface RoundState extends Moment {
  readonly round: Round;
  readonly demo: Demo;
  readonly stars: number | undefined;
  readonly input: BoardInput | undefined;
  readonly undo: (() => void) | undefined;
  readonly help: () => void;
  readonly toggleWrap: () => void;
  readonly zoomOut: () => void;
}

export function useRound(level: Level<BoardLevel>): RoundState {
  const [history, setHistory] = useState(() => [startRound(level, load(pathSlot).mastered)]);
  const [moment, setMoment] = useState<Moment>({});
  const { helped, takeHelp } = useHelp(level);
  const round = history[history.length - 1] as Round;
  const position = inView(round);
  const demo = useDemo(useMemo(() => moment.travel ?? recorded(position, []), [moment.travel, position]));
  const starsOf = ({ moves }: Round): number =>
    Math.min(helped ? 2 : 3, starsByMoves(moves, fewestFor(level)));

  function go(next: Round, travel?: Timeline): void {
    setHistory([...history, next]);
    setMoment({ travel });
    sound(isWon(next) ? "win" : "move");
    if (isWon(next) || next.known > round.known)
      save(pathSlot, (progress) => ({
        ...(isWon(next) ? withFinish(progress, level, starsOf(next)) : progress),
        mastered: Math.max(progress.mastered, level.rules ? 1 : next.known),
      }));
  }

  function refuse(refused: MoveError): void {
    sound("wrong");
    setMoment({ refused });
  }

  function send(to: Peg): void {
    const next = sendBundle(round, to);
    if (next !== round)
      go(
        next,
        next.moves > round.moves
          ? shortest({ from: position, to: inView(next), rules: level.rules })
          : undefined,
      );
  }

  const input: BoardInput = {
    position,
    turn: `${history.length} ${moment.wrapped}`,
    pointOnly: moment.wrapped,
    onTouch: demo.skip,
    onLift() {
      sound("lift");
      setMoment({ helping: moment.helping });
    },
    onHop(hop) {
      const next = playHop(round, hop);
      if (next.ok) go(next.value);
      else refuse(next.error);
    },
    onEmpty: (peg) => (moment.wrapped ? send(peg) : refuse({ code: "empty-peg", peg })),
  };

  return {
    ...moment,
    round,
    demo,
    stars: isWon(round) && !demo.showing ? starsOf(round) : undefined,
    input:
      isReached(round) && !demo.showing
        ? undefined
        : isReached(round)
          ? { ...input, pointOnly: true, onEmpty() {} }
          : input,
    undo:
      history.length > 1 && !isWon(round)
        ? () => {
            setHistory(history.slice(0, -1));
            setMoment({});
          }
        : undefined,
    help() {
      if (!isReached(round)) takeHelp();
      setMoment({ wrapped: moment.wrapped, helping: true });
    },
    toggleWrap() {
      sound("lift");
      setMoment({ wrapped: !moment.wrapped, helping: moment.helping });
    },
    zoomOut: () => go(closeBundle(round)),
  };
}
