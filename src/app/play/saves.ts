import * as v from "valibot";
import { type Game, gamesIn, HELP, isUnderWay, newGame, withEarlier } from "../../game/game.ts";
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
});
const StoredGame = v.object({
  ...OneGame.entries,
  earlier: v.optional(v.array(OneGame)),
  later: v.optional(v.array(OneGame)),
});
type OneGame = v.InferOutput<typeof OneGame>;

const written = ({ moves }: Game): string => moves.map(({ from, to }) => from + to).join(" ");

function printOne(game: Game): OneGame {
  const { cursor, help, elapsed, advised } = game;
  return { moves: written(game), cursor, help, elapsed, advised };
}

/** Whether a game has moves on the board, and is not finished. */
export const isInPlay = (game: Game): boolean => game.cursor > 0 && isUnderWay(game);

/** Each puzzle keeps its own game, so opening another never destroys one. */
export function gameSlot(puzzle: Puzzle): Slot<Game> {
  function parseOne({ moves: text, cursor, help, elapsed, advised }: OneGame): Game[] {
    const moves = replayed(puzzle, text);
    return moves && cursor <= moves.length ? [{ puzzle, moves, cursor, help, elapsed, advised }] : [];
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
    leaves(here, imported) {
      const merged = mergeGames(here, imported);
      return !gamesIn(imported).every((game) => holds(merged, game));
    },
  };
}

const holds = (game: Game, part: Game): boolean =>
  gamesIn(game).some((one) => written(one).startsWith(written(part)));

/** A game in play here stays as it is. Otherwise the file's comes up, and ours waits behind Undo. */
function mergeGames(here: Game, imported: Game): Game {
  if (isInPlay(here)) return here;
  const ours = gamesIn(here).filter((game) => !holds(imported, game));
  if (ours.length === 0) return imported;
  return withEarlier(imported, [...gamesIn(imported).slice(imported.moves.length > 0 ? 1 : 0), ...ours]);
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
  parse(data: unknown): Puzzle[] | undefined {
    if (!v.is(StoredPuzzles, data)) return undefined;
    const puzzles = data.flatMap(({ from, to, rules }) => storedPuzzle(from, to, rules) ?? []);
    return puzzles.length === data.length ? puzzles : undefined;
  },
  print: (puzzles) => puzzles.map((puzzle) => ({ ...puzzle, rules: statedId(puzzle.rules) })),
  merge(here, imported, read) {
    // A puzzle that was only opened here gives way to the file's.
    const played = here.filter((puzzle) => read(gameSlot(puzzle)).cursor > 0);
    return [...played, ...imported, ...here].reduceRight<Puzzle[]>(withRecent, []);
  },
};

export const isAlike = (one: Puzzle, other: Puzzle): boolean =>
  one.from.length === other.from.length && statedId(one.rules) === statedId(other.rules);

export function withRecent(recent: readonly Puzzle[], puzzle: Puzzle): Puzzle[] {
  return [puzzle, ...recent.filter((other) => !isAlike(other, puzzle))];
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
