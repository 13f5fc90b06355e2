import * as v from "valibot";
import { type Game, HELP, isUnderWay, newGame } from "../../game/game.ts";
import { type Best, bestOf } from "../../game/records.ts";
import { PLAY_DISKS } from "../../game/sizes.ts";
import { puzzleFrom } from "../../puzzle/params.ts";
import type { Hop, Move } from "../../puzzle/position.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { replay } from "../../puzzle/rules.ts";
import { Count, plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";

const StoredGame = v.object({ moves: v.string(), cursor: Count, help: v.picklist(HELP), elapsed: Count });

/** Each puzzle keeps its own game, so opening another never destroys one. */
export function gameSlot(puzzle: Puzzle): Slot<Game> {
  return {
    name: `game:${puzzle.from}-${puzzle.to}`,
    empty: newGame(puzzle),
    parse(data: unknown): Game | undefined {
      if (!v.is(StoredGame, data)) return undefined;
      const moves = replayed(puzzle, data.moves);
      if (!moves || data.cursor > moves.length) return undefined;
      return { puzzle, moves, cursor: data.cursor, help: data.help, elapsed: data.elapsed };
    },
    print({ moves, cursor, help, elapsed }: Game): unknown {
      if (moves.length === 0 && help === "none") return undefined;
      return { moves: moves.map(({ from, to }) => from + to).join(" "), cursor, help, elapsed };
    },
    merge: (here, imported) => (isUnderWay(here) ? here : imported),
  };
}

/** A save is replayed under the rules before it is trusted. */
function replayed(puzzle: Puzzle, text: string): readonly Move[] | undefined {
  const pairs = text ? text.split(" ") : [];
  if (!pairs.every((pair) => /^[ABC]{2}$/.test(pair))) return undefined;
  const { moves, error } = replay(
    puzzle.from,
    pairs.map(([from, to]) => ({ from, to }) as Hop),
  );
  return error ? undefined : moves;
}

export function recordSlot(disks: number): Slot<Best | undefined> {
  return plainSlot<Best | undefined>(
    `record:${disks}`,
    v.object({ moves: Count, time: Count }),
    undefined,
    (here, imported) => (imported ? bestOf(here, imported) : here),
  );
}

function storedPuzzle(from = "", to?: string): Puzzle | undefined {
  const puzzle = puzzleFrom({ disks: String(from.length), from, to }, PLAY_DISKS);
  return puzzle.ok ? puzzle.value : undefined;
}

const StoredPuzzles = v.array(v.object({ from: v.string(), to: v.string() }));

/** The puzzle last played at each size, newest first. */
export const recentSlot: Slot<readonly Puzzle[]> = {
  name: "recent",
  empty: [],
  parse(data: unknown): Puzzle[] | undefined {
    if (!v.is(StoredPuzzles, data)) return undefined;
    const puzzles = data.flatMap(({ from, to }) => storedPuzzle(from, to) ?? []);
    return puzzles.length === data.length ? puzzles : undefined;
  },
  print: (puzzles) => puzzles,
  merge: (here, imported) => [...here].reverse().reduce(withRecent, [...imported]),
};

export function withRecent(recent: readonly Puzzle[], puzzle: Puzzle): Puzzle[] {
  return [puzzle, ...recent.filter((other) => other.from.length !== puzzle.from.length)];
}

export const PLAY_SAVES: readonly SavedKind[] = [
  () => recentSlot,
  (disks) => recordSlot(Number(disks)),
  (ends) => {
    const puzzle = storedPuzzle(...ends.split("-"));
    return puzzle && gameSlot(puzzle);
  },
];
