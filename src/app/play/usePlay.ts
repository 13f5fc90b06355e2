import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { act, currentPosition, type Game, isSolved, withHint } from "../../game/game.ts";
import { bestOf, scoreOf } from "../../game/records.ts";
import { bundleIn } from "../../puzzle/bundle.ts";
import { type Peg, type Position, tower } from "../../puzzle/position.ts";
import { type Puzzle, puzzleKey } from "../../puzzle/puzzle.ts";
import { distanceBy, nextMove, type Solver } from "../../puzzle/solvers/solver.ts";
import { useClock } from "../../ui/useClock.ts";
import { type GameTable, useGameTable } from "../../views/game-table/useGameTable.ts";
import { signal } from "../signals.ts";
import { load, save } from "../storage.ts";
import type { Moment } from "./moment.ts";
import { storedRecord } from "./stored.ts";
import { useGame } from "./useGame.ts";
import { useSound } from "./useSound.ts";

const QUIET: Moment = { kind: "quiet" };

export interface Play {
  readonly table: GameTable;
  readonly moment: Moment;
  /** A move was made by hand, and is saved, but has not been painted yet. */
  readonly isUnpainted: boolean;
  readonly isTouched: boolean;
  readonly elapsed: () => number;
  readonly tell: (moment: Moment) => void;
  readonly hint: () => void;
  readonly solve: () => void;
  readonly sendBundle: (to: Peg) => void;
  /** Stores the time and ends any help, before another game takes the board. */
  readonly leave: () => void;
}

/** What Play adds to a game table: saving, sounds, records, hints and Solve. */
export function usePlay(puzzle: Puzzle, solver: Solver): Play {
  const { game, commit, elapsed } = useGame(puzzle);
  const { to } = puzzle;
  const said = useMemo(() => signal<Moment>(QUIET), [puzzleKey(puzzle)]);
  // Help is given only to the game that it is counted against, which Erase or another tab may replace.
  const now = said.value;
  const uncounted = (now.kind === "hint" || now.kind === "solving") && game.help === "none";
  const moment = uncounted ? QUIET : now;
  const sound = useSound();
  const waited = useRef(0);
  const [isTouched, setTouched] = useState(false);
  const [isUnpainted, setUnpainted] = useState(false);
  useEffect(() => setUnpainted(false), [isUnpainted]);

  const table = useGameTable({
    game,
    onChange(_, action) {
      const { type } = action;
      // Made again on the game as it is stored, which another tab may have taken further.
      const kept = commit((stored) => {
        const made = act(stored, action);
        return made.ok ? made.value : stored;
      });
      setUnpainted(type === "hop" && moment.kind !== "solving");
      const won = type === "hop" && isSolved(kept);
      if (type === "hop") sound(won ? "win" : "move");
      // Not left to the win card, which a quick tap on another tab would never let be drawn.
      if (won && kept.help !== "solve")
        import("../today.ts").then(
          ({ tickIfTodays }) => tickIfTodays(puzzle),
          () => undefined,
        );
      if (won) said.value = keepRecord(kept, solver) ? { kind: "record" } : QUIET;
      else if (type !== "hop" || moment.kind !== "solving") said.value = QUIET;
    },
    onRefuse() {
      sound("wrong");
      said.value = QUIET;
    },
    onTouch() {
      setTouched(true);
      if (moment.kind === "solving") tell(moment.only ? QUIET : { kind: "paused" });
    },
    onLift() {
      sound("lift");
      if (table.refused || moment.kind === "bad-size") tell(QUIET);
    },
  });

  function tell(next: Moment): void {
    table.dismissRefusal();
    said.value = next;
  }

  const partFor = (only = to): Position => currentPosition(game).slice(0, only.length) as Position;

  useClock(moment.kind === "solving", (ms) => {
    waited.current += ms;
    if (moment.kind !== "solving" || waited.current < moment.beatMs) return;
    waited.current = 0;
    const hop = nextMove(solver, partFor(moment.only), moment.only ?? to);
    if (hop) table.send({ type: "hop", hop, bySolve: !moment.only });
    else tell(QUIET);
  });

  function moveBySelf(ms: number, only?: Position): void {
    commit(withHint);
    // Slow enough to follow on a small tower, and about a minute on the largest.
    const beatMs = Math.max(50, Math.min(650, ms / Number(distanceBy(solver, partFor(only), only ?? to))));
    waited.current = beatMs / 2;
    table.emptyHand();
    tell({ kind: "solving", beatMs, only });
  }

  return {
    table,
    moment,
    isUnpainted,
    isTouched,
    elapsed,
    tell,
    leave() {
      commit((stored) => stored);
      table.emptyHand();
      tell(QUIET);
    },
    hint() {
      import("./advice/hints.tsx").then(
        ({ hinter }) => {
          commit((stored) => (isSolved(stored) ? stored : withHint(stored)));
          const before = uncounted ? QUIET : said.peek();
          tell({ kind: "hint", stage: before.kind === "hint" ? Math.min(3, before.stage + 1) : 1, hinter });
        },
        () => tell({ kind: "load-failed" }),
      );
    },
    solve() {
      if (moment.kind !== "solving" || moment.only) moveBySelf(20_000);
    },
    sendBundle(peg) {
      const position = currentPosition(game);
      if (peg !== position[0]) moveBySelf(3000, tower(bundleIn(position), peg));
    },
  };
}

/** Stores a won game's score, and tells whether it beat an earlier record. */
function keepRecord(game: Game, solver: Solver): boolean {
  const score = scoreOf(game, solver);
  if (!score) return false;
  const slot = storedRecord(game.puzzle.from.length, game.puzzle.rules);
  const before = load(slot);
  save(slot, (best) => bestOf(best, score));
  return before !== undefined && (score.moves < before.moves || score.time < before.time);
}
