import type { Observation } from "../../../judge/judge.ts";
import { type Peg, tower } from "../../../puzzle/position.ts";
import type { Run } from "../../../runner/run.ts";
import type { Part } from "../../call-tree.ts";
import { inPegOrder, judgeObserved } from "./observed.ts";
import type { MoveSource } from "./source.ts";

type Items = readonly number[];
type Contents = ReadonlyMap<number, Items | undefined>;

/** The lists at a moment when each disk was in exactly one of them. */
interface Board {
  readonly event: number;
  readonly contents: Contents;
  /** The last event before it that took from a list. */
  readonly lifted: number;
  /** The list that a value was taken from though it was empty, and the list that the missing value was put in. */
  readonly fromEmpty?: readonly [number, number];
}

/** Lists that pass the disks of one tower among them. */
interface Game {
  readonly disks: Items;
  readonly members: number[];
  /** The lists that were empty when it began. */
  readonly empty: readonly number[];
  readonly boards: Board[];
  /** A disk is in none of its lists, or in two. */
  unsettled: boolean;
}

export const isTower = (items: Items): boolean =>
  items.length > 0 &&
  !items.includes(-1) &&
  [1, -1].some((way) =>
    items.slice(1).every((item, index) => Math.sign(item - (items[index] as number)) === way),
  );

const sorted = (items: Items): string => String([...items].sort());

/** Whether its last board has all the disks in one list, after some move. */
const isOver = ({ boards, disks }: Game): boolean =>
  boards.length > 1 &&
  [...(boards[boards.length - 1] as Board).contents.values()].some((items) => items?.length === disks.length);

/** A further list may stand for the hand that carries each disk. A disk in it is on its way, and on no peg. */
function withoutHand(game: Game, pegs: number): Game {
  const { members, empty, boards } = game;
  const isHand = (id: number): boolean =>
    boards.length > 2 && boards.every(({ contents }, at) => (contents.get(id)?.length ?? 0) === at % 2);
  const hand = empty.length >= pegs ? members.find(isHand) : undefined;
  const others = (ids: readonly number[]): number[] => ids.filter((id) => id !== hand);
  return hand
    ? {
        ...game,
        members: others(members),
        empty: others(empty),
        boards: boards.filter((_, at) => at % 2 === 0),
      }
    : game;
}

function gamesOf({ events }: Run, pegs: number): Game[] {
  const games: Game[] = [];
  const lists = new Map<number, Items | undefined>();
  let game: Game | undefined;
  let last = { id: 0, event: 0, wasEmpty: false };
  let lifted = 0;
  const words = new Map<string, number>();
  /** A tower is listed or built from its bottom, so each new word is a smaller disk. */
  function sizeOf(item: number | string): number {
    if (typeof item === "number" || /^\d+$/.test(item)) return Number(item);
    if (!words.has(item)) words.set(item, -2 - words.size);
    return words.get(item) as number;
  }

  events.forEach((event, index) => {
    if (event.kind !== "list") return;
    const { id } = event;
    const items = event.items?.map(sizeOf);
    const [before, previous] = [lists.get(id), last];
    lists.set(id, items);
    if (!before) return;
    last = { id, event: index, wasEmpty: before.length === 0 };
    const took = items !== undefined && items.length <= before.length;
    if (took) lifted = index;

    // A disk may be copied to its new list just before it leaves the old one.
    const taken = took ? before.find((item) => !items.includes(item)) : undefined;
    const early =
      taken !== undefined && previous.wasEmpty && String(lists.get(previous.id)) === String(taken);
    const free = !game || game.boards.length < 2 || isOver(game);
    // JavaScript takes from an empty list without a word, and that may be the first move.
    const home =
      before.length > 0 || game ? id : ([...lists.keys()].find((one) => lists.get(one)?.length) ?? id);
    const disks = (home === id ? before : lists.get(home)) ?? [];
    if (took && free && isTower(disks) && (!game?.members.includes(id) || (game.unsettled && isOver(game)))) {
      const empty = [...lists.keys()].filter(
        (other) => other !== home && (lists.get(other)?.length === 0 || (early && other === previous.id)),
      );
      const start = { event: index, lifted, contents: new Map([[home, disks]]) };
      game = { disks, members: [home], empty, unsettled: false, boards: [start] };
      games.push(game);
    }
    if (!game) return;

    const { members, empty, boards } = game;
    const held = (): number[] => members.flatMap((member) => lists.get(member) ?? [-1]);
    const arrived = last.wasEmpty && items?.length === 1 ? (items[0] as number) : undefined;
    const joins =
      arrived === -1 || (arrived !== undefined && game.disks.includes(arrived) && !held().includes(arrived));
    const joining = early && members.includes(id) ? previous.id : joins ? id : 0;
    if (empty.includes(joining) && !members.includes(joining)) members.push(joining);
    if (!members.includes(id)) return;

    const contents = new Map(members.map((member) => [member, lists.get(member)]));
    const fromEmpty = items?.includes(-1) && previous.wasEmpty && lists.get(previous.id)?.length === 0;
    if (fromEmpty && empty.includes(previous.id) && !members.includes(previous.id)) members.push(previous.id);
    game.unsettled = sorted(held()) !== sorted(game.disks);
    if (fromEmpty) boards.push({ event: index, lifted, contents, fromEmpty: [previous.id, id] });
    else if (!game.unsettled) boards.push({ event: index, lifted, contents });
  });

  // Emptying one list into another is how stacks are copied and shown, so it counts only beside a third, and alone.
  const played = games
    .map((one) => withoutHand(one, pegs))
    .filter(({ boards, members, empty }) => boards.length > 1 && members.length <= pegs && empty.length > 1);
  const full = played.some(({ members }) => members.length >= 3);
  return played.filter(({ members, disks }) => !full || members.length >= 3 || disks.length === 1);
}

/** A game's lists in the order of the pegs, and the program's names for them. */
export function pegsOf(
  { members, empty }: Pick<Game, "members" | "empty">,
  { labels }: Run,
  pegs: readonly Peg[],
): { ids: number[]; names: string[]; pegOf(argument: string): Peg | undefined } {
  const distance = (id: number): number => members.reduce((sum, member) => sum + Math.abs(member - id), 0);
  const unused = empty
    .filter((id) => !members.includes(id))
    .sort((one, other) => distance(one) - distance(other));
  const ids = [...members, ...unused].slice(0, pegs.length).sort((one, other) => one - other);
  const own = (id: number): string | undefined =>
    labels[id]?.find((label) => label && !ids.every((other) => labels[other]?.includes(label)));
  const found =
    [ids.map((id) => labels[id]?.[0]), ids.map(own)].find(
      (names): names is string[] => names.every(Boolean) && new Set(names).size === ids.length,
    ) ?? pegs.slice(0, ids.length);
  const names = inPegOrder(found, pegs);
  const ordered = names.map((name) => ids[found.indexOf(name)] as number);
  const pegOf = (argument: string): Peg | undefined =>
    pegs[Math.max(ordered.indexOf(Number(/^#(\d+)$/.exec(argument)?.[1])), names.indexOf(argument))];
  return { ids: ordered, names, pegOf };
}

/** The changes to the program's own lists. */
export function ownStacks(run: Run, pegs: readonly Peg[]): MoveSource {
  const games = gamesOf(run, pegs.length);
  const partOf = ({ boards }: Game): Part => ({
    first: (boards[0] as Board).event,
    end: (boards[boards.length - 1] as Board).event + 1,
  });

  return {
    parts: games.length > 1 ? games.map(partOf) : undefined,
    judge({ first, end }, demands) {
      const [game, other] = games.filter((one) => partOf(one).first < end && partOf(one).end > first);
      if (!game || other) return undefined;
      const { ids, names, pegOf } = pegsOf(game, run, pegs);
      const boards = game.boards.filter(
        ({ event }, index, all) => event < end && (all[index + 1]?.event ?? Infinity) >= first,
      );
      const ranks = [...game.disks].sort((one, other) => one - other);
      const observations = boards
        .slice(1)
        .flatMap(({ event: line, contents, fromEmpty }, index): Observation[] => {
          const placeOf = (lists: Contents, disk: number): number | undefined =>
            ids.find((id) => lists.get(id)?.includes(disk));
          const ways = fromEmpty
            ? [{ lists: fromEmpty, disk: undefined }]
            : ranks
                .map((disk, rank) => ({
                  lists: [placeOf((boards[index] as Board).contents, disk), placeOf(contents, disk)],
                  disk: rank + Number(ranks[0] !== 0),
                }))
                .filter(({ lists }) => lists[0] !== lists[1]);
          return ways.flatMap(({ lists, disk }) => {
            const [from, to] = lists.map((id) => pegOf(`#${id}`));
            return from && to ? [{ kind: "move", from, to, disk, line }] : [];
          });
        });
      // Several disks that change lists at once are no moves that we could put in order.
      if (observations.some(({ line }, index) => line === observations[index - 1]?.line)) return undefined;
      const disks = Math.max(game.disks.length, demands.disks ?? 0);
      const start = pegOf(`#${ids.find((id) => boards[0]?.contents.get(id)?.length)}`) ?? "A";
      const judgeAs = (fromOne?: boolean): ReturnType<typeof judgeObserved> =>
        judgeObserved(run, observations, names, { ...demands, disks, from: tower(1, start), fromOne });
      const free = judgeAs();
      // In [3, 2, 1], the 3 is the smallest disk only if that makes sense of every move.
      const isBottomFirst = game.disks[0] !== ranks[0] && free?.report.read.numbering === "from-largest";
      const seen = isBottomFirst && free.report.illegal ? judgeAs(true) : free;
      // Disks that went on moving in a way that we cannot see must not look like a tower left unfinished.
      if (!seen || (game.unsettled && !run.failure && seen.report.verdict === "incomplete")) return undefined;
      const lifts = new Map(boards.map(({ event, lifted }) => [event, lifted]));
      const hops = seen.hops.map((hop) => ({ ...hop, lifted: lifts.get(hop.event) }));
      // Words are no numbering.
      const read =
        (ranks[0] as number) < 0 ? { ...seen.report.read, numbering: "none" as const } : seen.report.read;
      return {
        report: { ...seen.report, read },
        hops,
        source: "stacks",
        live: true,
        held: game.disks.length,
        pegOf,
      };
    },
  };
}
