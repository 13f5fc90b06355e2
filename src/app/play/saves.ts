import * as v from "valibot";
import { type Game, gamesIn, HELP, isUnderWay, newGame } from "../../game/game.ts";
import { type Best, bestOf } from "../../game/records.ts";
import { playDisks } from "../../game/sizes.ts";
import { puzzleFrom } from "../../puzzle/params.ts";
import { type Hop, type Move, parsePosition } from "../../puzzle/position.ts";
import { type Puzzle, puzzleKey } from "../../puzzle/puzzle.ts";
import { CLASSIC, nameUnder, type Rules, rulesNamed, statedId } from "../../puzzle/rule-sets.ts";
import { replay } from "../../puzzle/rules.ts";
import { Count, plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";

const OneGame = v.object({
  moves: v.string(),
  cursor: Count,
  help: v.picklist(HELP),
  elapsed: Count,
  advised: v.optional(v.boolean()),
  ownMoves: v.optional(Count),
});
const StoredGame = v.object({
  ...OneGame.entries,
  earlier: v.optional(v.array(OneGame)),
  later: v.optional(v.array(OneGame)),
});
type OneGame = v.InferOutput<typeof OneGame>;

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
export function gameSlot(puzzle: Puzzle): Slot<Game> {
  function parseOne({ moves: text, cursor, help, elapsed, advised, ownMoves }: OneGame): Game[] {
    const moves = replayed(puzzle, text);
    return moves && cursor <= moves.length
      ? [{ puzzle, moves, cursor, help, elapsed, advised, ownMoves }]
      : [];
  }

  return {
    name: `game:${puzzleKey(puzzle)}`,
    empty: newGame(puzzle),
    parse(data: unknown): Game | undefined {
      if (!v.is(StoredGame, data)) return undefined;
      const [game] = parseOne(data);
      const [earlier, later] = [data.earlier?.flatMap(parseOne), data.later?.flatMap(parseOne)];
      const whole = earlier?.length === data.earlier?.length && later?.length === data.later?.length;
      return game && whole ? { ...game, earlier, later } : undefined;
    },
    print(game: Game): unknown {
      const [earlier, later] = [game.earlier, game.later].map((games) =>
        games?.length ? games.map(printOne) : undefined,
      );
      return gamesIn(game).length > 0 || game.help !== "none"
        ? { ...printOne(game), earlier, later }
        : undefined;
    },
    merge: mergeGames,
    differ: (one, other) => isInPlay(one) && isInPlay(other) && gameKey(one) !== gameKey(other),
  };
}

/** A game in play comes before one that is over or not begun. All the others wait behind Undo. */
function mergeGames(here: Game, imported: Game): Game {
  const rank = (game: Game): number => (isInPlay(game) ? 2 : Number(game.moves.length > 0));
  const [open, other] = rank(imported) > rank(here) ? [imported, here] : [here, imported];
  const held = new Set(gamesIn(open).map(gameKey));
  const added = gamesIn(other).filter((game) => !held.has(gameKey(game)));
  // Restart drops the last, so ours come first.
  const earlier = open === here ? [...(open.earlier ?? []), ...added] : [...added, ...(open.earlier ?? [])];
  return added.length > 0 ? { ...open, earlier } : open;
}

/** A save is replayed under the rules before it is trusted. */
function replayed(puzzle: Puzzle, text: string): readonly Move[] | undefined {
  const pairs = text ? text.split(" ") : [];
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

export function recordSlot(disks: number, rules?: Rules): Slot<Best | undefined> {
  return plainSlot<Best | undefined>(
    `record:${nameUnder(disks, rules)}`,
    v.object({ moves: Count, time: Count }),
    undefined,
    (here, imported) => (imported ? bestOf(here, imported) : here),
  );
}

function storedPuzzle(from = "", to?: string, rules?: string): Puzzle | undefined {
  const puzzle = puzzleFrom({ disks: String(from.length), from, to, rules }, playDisks);
  return puzzle.ok ? puzzle.value : undefined;
}

const StoredPuzzles = v.array(v.object({ from: v.string(), to: v.string(), rules: v.optional(v.string()) }));

/** The puzzle last played at each size and under each set of rules, newest first. */
export const recentSlot: Slot<readonly Puzzle[]> = {
  name: "recent",
  empty: [],
  incidental: true,
  parse(data: unknown): Puzzle[] | undefined {
    if (!v.is(StoredPuzzles, data)) return undefined;
    const puzzles = data.flatMap(({ from, to, rules }) => storedPuzzle(from, to, rules) ?? []);
    return puzzles.length === data.length ? puzzles : undefined;
  },
  print: (puzzles) => puzzles.map((puzzle) => ({ ...puzzle, rules: statedId(puzzle.rules) })),
  merge(here, imported, read) {
    // Puzzles that were only opened here give way to the file's.
    const isPlayed = here.some((puzzle) => read(gameSlot(puzzle)).cursor > 0);
    return (isPlayed ? [...here, ...imported] : [...imported, ...here]).reduceRight<Puzzle[]>(withRecent, []);
  },
};

export const hasSameSizeAndRules = (one: Puzzle, other: Puzzle): boolean =>
  one.from.length === other.from.length && statedId(one.rules) === statedId(other.rules);

export function withRecent(recent: readonly Puzzle[], puzzle: Puzzle): Puzzle[] {
  return [puzzle, ...recent.filter((other) => !hasSameSizeAndRules(other, puzzle))];
}

/** The puzzle whose game has this name, or this part of one after the colon. */
export const puzzleNamed = (name: string): Puzzle | undefined =>
  storedPuzzle(...(/([A-Z]+)-([A-Z]+)(?:-(.+))?$/.exec(name)?.slice(1) ?? []));

export const PLAY_SAVES: readonly SavedKind[] = [
  () => recentSlot,
  (detail) => recordSlot(Number.parseInt(detail, 10), rulesNamed(/-(.+)/.exec(detail)?.[1])),
  (ends) => {
    const puzzle = puzzleNamed(ends);
    return puzzle && gameSlot(puzzle);
  },
];
