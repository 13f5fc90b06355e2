import { useRef, useState } from "preact/hooks";
import type { BoardInput } from "../../board/useHand.ts";
import { currentPosition, type Game, isSolved, play, withHelp } from "../../game/game.ts";
import { bestOf, scoreOf } from "../../game/records.ts";
import { hintFor } from "../../puzzle/hint.ts";
import type { ParamError } from "../../puzzle/params.ts";
import type { Hop, Move } from "../../puzzle/position.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { MoveError } from "../../puzzle/rules.ts";
import { distanceBetween } from "../../puzzle/solvers/classic/route.ts";
import { useClock } from "../../ui/useClock.ts";
import { sound } from "../sound.ts";
import { load, save } from "../storage.ts";
import { recordSlot } from "./saves.ts";
import { useGame } from "./useGame.ts";

/** What the table is saying or doing just now. None of it is saved. */
export type Moment =
  | { readonly kind: "quiet" | "paused" | "record" }
  | { readonly kind: "illegal"; readonly error: MoveError }
  | { readonly kind: "bad-size"; readonly error: ParamError }
  | { readonly kind: "hint"; readonly stage: number }
  | { readonly kind: "solving"; readonly beatMs: number };

const QUIET: Moment = { kind: "quiet" };

export interface Play {
  readonly game: Game;
  readonly moment: Moment;
  readonly input: BoardInput;
  readonly elapsed: () => number;
  readonly tell: (moment: Moment) => void;
  /** Undo, redo and the like: it stops Solve and empties the hand. */
  readonly rewind: (change: (game: Game) => Game) => void;
  readonly hint: () => void;
  readonly solve: () => void;
}

export function usePlay(puzzle: Puzzle): Play {
  const { game, commit, elapsed } = useGame(puzzle);
  const name = puzzle.from + puzzle.to;
  const [said, setSaid] = useState({ name, moment: QUIET });
  if (said.name !== name) setSaid({ name, moment: QUIET });
  const moment = said.name === name ? said.moment : QUIET;
  const tell = (next: Moment): void => setSaid({ name, moment: next });
  const [turn, setTurn] = useState(0);
  const waited = useRef(0);

  function onHop(hop: Hop): void {
    const tried = play(game, hop);
    if (!tried.ok) {
      refuse(tried.error);
      return;
    }
    const after = commit((timed) => ({ ...tried.value, elapsed: timed.elapsed }));
    const won = isSolved(after);
    sound(won ? "win" : "move");
    if (won) tell(keepRecord(after) ? { kind: "record" } : QUIET);
    else if (moment.kind !== "solving") tell(QUIET);
  }

  function refuse(error: MoveError): void {
    sound("wrong");
    tell({ kind: "illegal", error });
  }

  useClock(moment.kind === "solving", (ms) => {
    waited.current += ms;
    if (moment.kind !== "solving" || waited.current < moment.beatMs) return;
    waited.current = 0;
    const move: Move | undefined = hintFor(currentPosition(game), puzzle.to)?.move;
    if (move) onHop(move);
    else tell(QUIET);
  });

  return {
    game,
    moment,
    elapsed,
    tell,
    input: {
      onHop,
      turn,
      onEmpty: (peg) => refuse({ code: "empty-peg", peg }),
      onTouch: () => moment.kind === "solving" && tell({ kind: "paused" }),
      onLift() {
        sound("lift");
        if (moment.kind === "illegal" || moment.kind === "bad-size") tell(QUIET);
      },
    },
    rewind(change) {
      commit(change);
      setTurn(turn + 1);
      tell(QUIET);
    },
    hint() {
      commit((stored) => withHelp(stored, "hint"));
      tell({ kind: "hint", stage: moment.kind === "hint" ? Math.min(3, moment.stage + 1) : 1 });
    },
    solve() {
      if (moment.kind === "solving") return;
      commit((stored) => withHelp(stored, "solve"));
      // Slow enough to follow on a small tower, and about a minute on the largest.
      const beatMs = Math.max(
        50,
        Math.min(650, 20_000 / Number(distanceBetween(currentPosition(game), puzzle.to))),
      );
      waited.current = beatMs / 2;
      setTurn(turn + 1);
      tell({ kind: "solving", beatMs });
    },
  };
}

/** Stores a won game's score, and tells whether it beat an earlier record. */
function keepRecord(game: Game): boolean {
  const score = scoreOf(game);
  if (!score) return false;
  const slot = recordSlot(game.puzzle.from.length);
  const before = load(slot);
  save(slot, (best) => bestOf(best, score));
  return before !== undefined && (score.moves < before.moves || score.time < before.time);
}
