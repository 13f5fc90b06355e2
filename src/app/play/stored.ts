// How Play reads and writes what it keeps. `saves.ts` adds how an import merges it, which the first load does not need.
import { type Game, gamesIn, HELP, isUnderWay, newGame } from "../../game/game.ts";
import type { Best } from "../../game/records.ts";
import { playDisks } from "../../game/sizes.ts";
import { type Params, puzzleFrom } from "../../puzzle/params.ts";
import { type Hop, type Move, parsePosition } from "../../puzzle/position.ts";
import { type Puzzle, puzzleKey } from "../../puzzle/puzzle.ts";
import { CLASSIC, nameUnder, type Rules, statedId } from "../../puzzle/rule-sets.ts";
import { replay } from "../../puzzle/rules.ts";
import { count, fields, flag, listOf, oneOf, optional, such, text } from "../../storage/checks.ts";
import { checkedSlot, type Stored } from "../../storage/slot.ts";

interface OneGame extends Pick<Game, "cursor" | "help" | "elapsed" | "advised" | "ownMoves"> {
  readonly moves: string;
}

const oneGame = fields<OneGame>({
  moves: text,
  cursor: count,
  help: oneOf(HELP),
  elapsed: count,
  advised: optional(flag),
  ownMoves: optional(count),
});

const written = ({ moves }: Game): string => moves.map(({ from, to }) => from + to).join(" ");

function printOne(game: Game): OneGame {
  const { cursor, help, elapsed, advised, ownMoves } = game;
  return { moves: written(game), cursor, help, elapsed, advised, ownMoves };
}

/** What tells one game of a puzzle from another. Its clock does not, since that runs while it is only looked at. */
export const gameKey = (game: Game): string => `${written(game)} ${game.cursor} ${game.help}`;

/** Whether a game has moves on the board, and is not finished. */
export const isInPlay = (game: Game): boolean => game.cursor > 0 && isUnderWay(game);

/** Each puzzle keeps its own game, so opening another never destroys one. */
export function storedGame(puzzle: Puzzle): Stored<Game> {
  function parseOne(data: unknown): Game {
    const game = oneGame(data);
    const moves = replayed(puzzle, game.moves);
    if (!moves || game.cursor > moves.length) throw new RangeError();
    return { ...game, puzzle, moves };
  }
  const others = optional(listOf(parseOne));
  const parseAll = (data: unknown): Game => ({
    ...parseOne(data),
    ...fields<Pick<Game, "earlier" | "later">>({ earlier: others, later: others })(data),
  });

  return {
    ...checkedSlot(`game:${puzzleKey(puzzle)}`, parseAll, newGame(puzzle)),
    print(game: Game): unknown {
      const [earlier, later] = [game.earlier, game.later].map((games) =>
        games?.length ? games.map(printOne) : undefined,
      );
      return gamesIn(game).length > 0 || game.help !== "none"
        ? { ...printOne(game), earlier, later }
        : undefined;
    },
    differ: (one, other) => isInPlay(one) && isInPlay(other) && gameKey(one) !== gameKey(other),
  };
}

/** A save is replayed under the rules before it is trusted. */
function replayed(puzzle: Puzzle, printed: string): readonly Move[] | undefined {
  const pairs = printed ? printed.split(" ") : [];
  if (
    !pairs.every((pair) => pair.length === 2 && parsePosition(pair, (puzzle.rules ?? CLASSIC).pegs) === pair)
  )
    return undefined;
  const { moves, error } = replay(
    puzzle.from,
    pairs.map(([from, to]) => ({ from, to }) as Hop),
    puzzle.rules,
  );
  return error ? undefined : moves;
}

export const storedRecord = (disks: number, rules?: Rules): Stored<Best | undefined> =>
  checkedSlot<Best | undefined>(
    `record:${nameUnder(disks, rules)}`,
    fields<Best>({ moves: count, time: count }),
    undefined,
  );

function storedPuzzle(from = "", to?: string, rules?: string): Puzzle | undefined {
  const puzzle = puzzleFrom({ disks: String(from.length), from, to, rules }, playDisks);
  return puzzle.ok ? puzzle.value : undefined;
}

function parsePuzzle(data: unknown): Puzzle {
  const { from, to, rules } = fields<Params>({ from: text, to: text, rules: optional(text) })(data);
  return such<Puzzle>(Boolean)(storedPuzzle(from, to, rules));
}

/** The puzzle last played at each size and under each set of rules, newest first. */
export const storedRecent: Stored<readonly Puzzle[]> = {
  ...checkedSlot<readonly Puzzle[]>("recent", listOf(parsePuzzle), []),
  incidental: true,
  print: (puzzles) => puzzles.map((puzzle) => ({ ...puzzle, rules: statedId(puzzle.rules) })),
};

export const hasSameSizeAndRules = (one: Puzzle, other: Puzzle): boolean =>
  one.from.length === other.from.length && statedId(one.rules) === statedId(other.rules);

export function withRecent(recent: readonly Puzzle[], puzzle: Puzzle): Puzzle[] {
  return [puzzle, ...recent.filter((other) => !hasSameSizeAndRules(other, puzzle))];
}

/** The puzzle whose game has this name, or this part of one after the colon. */
export const puzzleNamed = (name: string): Puzzle | undefined =>
  storedPuzzle(...(/([A-Z]+)-([A-Z]+)(?:-(.+))?$/.exec(name)?.slice(1) ?? []));
