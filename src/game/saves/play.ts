import * as v from "valibot";
import { type Move, type Peg, withDisk } from "../../core/position.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { legalMove } from "../../core/rules.ts";
import { type Game, HELP, newGame } from "../game.ts";
import { PLAY_DISKS, puzzleFrom } from "../link.ts";
import type { Best } from "../records.ts";
import { Count, plainSlot, type Slot } from "./slot.ts";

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
  };
}

/** A save is replayed under the rules before it is trusted. */
function replayed(puzzle: Puzzle, text: string): Move[] | undefined {
  const moves: Move[] = [];
  let position = puzzle.from;
  for (const pair of text ? text.split(" ") : []) {
    if (!/^[ABC]{2}$/.test(pair)) return undefined;
    const move = legalMove(position, { from: pair[0] as Peg, to: pair[1] as Peg });
    if (!move.ok) return undefined;
    moves.push(move.value);
    position = withDisk(position, move.value.disk, move.value.to);
  }
  return moves;
}

export function recordSlot(disks: number): Slot<Best | undefined> {
  return plainSlot<Best | undefined>(`record:${disks}`, v.object({ moves: Count, time: Count }), undefined);
}

const StoredPuzzles = v.array(v.object({ from: v.string(), to: v.string() }));

/** The puzzle last played at each size, newest first. */
export const recentSlot: Slot<readonly Puzzle[]> = {
  name: "recent",
  empty: [],
  parse(data: unknown): Puzzle[] | undefined {
    if (!v.is(StoredPuzzles, data)) return undefined;
    const puzzles = data.flatMap(({ from, to }) => {
      const puzzle = puzzleFrom({ disks: String(from.length), from, to }, PLAY_DISKS);
      return puzzle.ok ? [puzzle.value] : [];
    });
    return puzzles.length === data.length ? puzzles : undefined;
  },
  print: (puzzles) => puzzles,
};

export function withRecent(recent: readonly Puzzle[], puzzle: Puzzle): Puzzle[] {
  return [puzzle, ...recent.filter((other) => other.from.length !== puzzle.from.length)];
}
