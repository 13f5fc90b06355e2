import { bundleIn, type Goal, pegForBundle } from "../../puzzle/bundle.ts";
import { type Hint, hintFor } from "../../puzzle/hint.ts";
import {
  type Hop,
  otherPeg,
  PEGS,
  type Peg,
  type Position,
  pegOf,
  tower,
  towerPeg,
  withBundle,
  withDisk,
} from "../../puzzle/position.ts";
import { anyPosition, draw, pick, type Random } from "../../puzzle/random.ts";
import { type RulesId, rulesNamed } from "../../puzzle/rule-sets.ts";
import { distanceBetween } from "../../puzzle/solvers/classic.ts";
import { planFor, shortest } from "../../puzzle/solvers/shortest.ts";
import type { Planned } from "../../trace/planned.ts";
import { snapshotAt } from "../../trace/trace.ts";
import { diskSketch, towerSketch } from "../sketch.ts";
import { shownBlock, type TileAtWork, tileOf } from "../tile-trace.ts";
import { type Cargo, isSameTile, threeTiles } from "../tiles.ts";
import {
  type Answer,
  among,
  amongNumbers,
  shuffle,
  type TowerQuestion,
  type TowerTopic,
} from "./question.ts";

type Maker = (random: Random, disks: number) => Omit<TowerQuestion, "topic">;

function anyHop(random: Random): Hop {
  const [from, to] = shuffle(random, PEGS) as [Peg, Peg];
  return { from, to };
}

/** A tower's start, and the position after each of its three steps. */
function phasesOf(disks: number, { from, to }: Hop): Position[] {
  const opened = withBundle(tower(disks, from), disks - 1, otherPeg(from, to));
  return [tower(disks, from), opened, withDisk(opened, disks, to), tower(disks, to)];
}

/** Children tap a disk before its peg, so the peg where it stands is no answer. */
const awayFrom = (from: Peg): Peg[] => PEGS.filter((peg) => peg !== from);

function whereTo(position: Position, bundle: number, goal: Peg): ReturnType<Maker> {
  const right = pegForBundle(position, bundle, goal);
  const about = bundle > 1 ? { bundle } : { disk: 1 };
  return {
    position,
    goal,
    ...about,
    options: awayFrom(pegOf(position, 1)),
    right,
    after: withBundle(position, bundle, right),
  };
}

/** A position a few moves from its goal, with the first of them. */
function nearGoal(
  random: Random,
  disks: number,
  fits: (position: Position, hint: Hint) => boolean,
): [Position, Peg, Hint] {
  const goal = pick(random, PEGS);
  const end = tower(disks, goal);
  const position = draw(
    () => anyPosition(random, disks),
    (one) => [1n, 2n, 3n, 4n].includes(distanceBetween(one, end)) && fits(one, hintFor(one, end) as Hint),
  );
  return [position, goal, hintFor(position, end) as Hint];
}

function nextGoal(random: Random, disks: number, hop: Hop, phase: number): ReturnType<Maker> {
  const [position, after] = phasesOf(disks, hop).slice(phase) as [Position, Position];
  const bundles = PEGS.map((to) => ({ sketch: towerSketch({ disks: disks - 1, to }, disks) }));
  const elephant = { sketch: diskSketch(disks, hop.to, disks) };
  const right = (phase === 1 ? elephant : bundles[PEGS.indexOf(pegOf(after, 1))]) as Answer;
  return {
    position,
    after,
    goal: hop.to,
    elephant: "first",
    right,
    options: shuffle(random, [...bundles, elephant]),
  };
}

/** The puzzle is the first step of a larger one. */
const inside = (disks: number, { from, to }: Hop): Goal => ({ disks: disks + 1, to: otherPeg(from, to) });

const counting: Maker = (random, disks) => {
  const { from, to } = anyHop(random);
  const half = 2 ** (disks - 1) - 1;
  const board = { position: tower(disks, from), after: tower(disks, to), goal: to };
  return {
    ...board,
    elephant: "first",
    bundle: disks - 1,
    ...amongNumbers(random, 2 * half + 1, 2 * half, half + 1, half),
  };
};

function missingTile(random: Random, disks: number, cargo: Cargo): ReturnType<Maker> {
  const hop = anyHop(random);
  const tiles = threeTiles(cargo, hop);
  const right = pick(random, tiles);
  const spare = otherPeg(right.from, right.to);
  // Two changes, apart and together, so that the right tile is no more like the others than they are.
  const changes = [{ to: spare }, { from: spare }, { from: right.to, to: right.from }];
  const [pegs, load] = [pick(random, changes), { cargo: right.cargo === 1 ? cargo : 1 }];
  const wrong = [
    { ...right, ...pegs },
    { ...right, ...load },
    { ...right, ...pegs, ...load },
  ];
  return {
    position: tower(disks, hop.from),
    after: tower(disks, hop.to),
    goal: hop.to,
    tiles: tiles.map((tile) => (tile === right ? null : tile)),
    ...among(random, right, ...wrong),
  };
}

/** A card has just finished inside another, which goes on with its next tile. */
const goesOn: Maker = (random, disks) => {
  const { from, to: goal } = anyHop(random);
  const { trace, timeline } = shownBlock(disks, { from, to: goal });
  const waitingAt = (step: bigint): Planned<TileAtWork>[][] =>
    snapshotAt(trace, step).stack.map(({ call, index }) => call.body().slice(index) as Planned<TileAtWork>[]);
  const step = draw(
    () => BigInt(2 + Math.floor(random() * Number(trace.last - 2n))),
    (one) => snapshotAt(trace, one).event === "return" && (waitingAt(one).slice(-2)[0]?.length ?? 0) > 1,
  );
  const [outer = [], [done, next, later] = []] = [[], ...waitingAt(step)].slice(-3);
  const right = tileOf((next as Planned<TileAtWork>).part);
  const others = [done, later, outer[1], outer[2]].flatMap((one) => (one ? tileOf(one.part) : []));
  const wrong = [
    ...others,
    { ...right, from: right.to, to: right.from },
    { ...right, to: otherPeg(right.from, right.to) },
    { ...right, from: otherPeg(right.from, right.to) },
  ].filter(
    (one, at, all) => !isSameTile(one, right) && all.findIndex((other) => isSameTile(one, other)) === at,
  );
  const { effects } = snapshotAt(trace, step);
  return {
    position: timeline.positionAt(effects),
    after: timeline.positionAt(effects + 1n),
    goal,
    run: { from, step },
    ...among(random, right, ...wrong.slice(0, 3)),
  };
};

/** Where the bundle must go next. */
const waitUnder =
  (id: RulesId): Maker =>
  (random, disks) => {
    const [{ from, to }, rules] = [anyHop(random), rulesNamed(id)];
    const steps = planFor({ from: tower(disks, from), to: tower(disks, to), rules })[0]?.steps() ?? [];
    // Bundles and the elephant take turns, and the last bundle joins the elephant in the fridge.
    const at = 2 * Math.floor(random() * Math.ceil(steps.length / 2));
    const bundle = steps[at] as Hop;
    const position = withBundle(tower(disks, steps[at + 1]?.from ?? to), disks - 1, bundle.from);
    const after = withBundle(position, disks - 1, bundle.to);
    return {
      position,
      after,
      rules,
      goal: to,
      elephant: "first",
      bundle: disks - 1,
      options: awayFrom(bundle.from),
      right: bundle.to,
    };
  };

export const TOWER_MAKERS: Record<TowerTopic, Maker> = {
  lands(random, disks) {
    const position = draw(
      () => anyPosition(random, disks),
      (one) => !towerPeg(one),
    );
    const disk = [...position].findIndex((peg) => peg !== position[0]) + 1;
    const right = otherPeg(pegOf(position, 1), pegOf(position, disk));
    return {
      position,
      disk,
      options: awayFrom(pegOf(position, disk)),
      right,
      after: withDisk(position, disk, right),
    };
  },
  room(random, disks) {
    const [position, goal] = nearGoal(random, disks, (_, { move }) => move.disk === 1);
    return whereTo(position, 1, goal);
  },
  "in-way"(random, disks) {
    const { from, to } = anyHop(random);
    const [right, spare] = [pick(random, [from, to]), otherPeg(from, to)];
    const blocker = 1 + Math.floor(random() * (disks - 1));
    const position = withDisk(withDisk(tower(disks, spare), disks, from), blocker, right);
    return {
      position,
      after: position,
      goal: to,
      elephant: "alone",
      who: true,
      options: [right, spare].sort(),
      right,
    };
  },
  wait(random, disks) {
    const { from, to } = anyHop(random);
    const position = withBundle(tower(disks, from), disks - 1, pick(random, [from, to]));
    return { ...whereTo(position, disks - 1, to), elephant: "alone" };
  },
  bundle(random, disks) {
    const hop = anyHop(random);
    const position = phasesOf(disks, hop)[pick(random, [0, 0, 2])] as Position;
    return { ...whereTo(position, disks - 1, hop.to), elephant: "first" };
  },
  inner(random, disks) {
    const hop = anyHop(random);
    return {
      ...whereTo(tower(disks, hop.from), disks - 1, hop.to),
      elephant: "first",
      waiting: inside(disks, hop),
    };
  },
  mixed(random, disks) {
    const goal = pick(random, PEGS);
    const position = draw(
      () => withBundle(anyPosition(random, disks), disks - 2, pick(random, PEGS)),
      (one) =>
        bundleIn(one) === disks - 2 &&
        !one.endsWith(goal + goal) &&
        pegForBundle(one, disks - 2, goal) !== one[0],
    );
    return { ...whereTo(position, disks - 2, goal), elephant: "first" };
  },
  "first-goal": (random, disks) => nextGoal(random, disks, anyHop(random), 0),
  "later-goal": (random, disks) => nextGoal(random, disks, anyHop(random), pick(random, [1, 2])),
  "inner-goal"(random, disks) {
    const hop = anyHop(random);
    return { ...nextGoal(random, disks, hop, 0), waiting: inside(disks, hop) };
  },
  "first-move"(random, disks) {
    const { from, to } = anyHop(random);
    return { ...whereTo(tower(disks, from), 1, to), elephant: "first" };
  },
  waits(random, disks) {
    const { from, to: goal } = anyHop(random);
    const solution = shortest({ from: tower(disks, from), to: tower(disks, goal) });
    // Every fourth move is that of a disk for which a bundle has made way. With three disks it is the elephant's.
    const index = BigInt(4 * Math.floor(random() * (2 ** (disks - 3) - 1)) + 3);
    const [position, { disk, to }] = [solution.positionAt(index), solution.moveAt(index)];
    const going = (one: number, peg: Peg): Answer => ({ sketch: diskSketch(one, peg, disks) });
    const other = going(disk === disks ? 2 : disks, goal);
    return {
      ...{ position, goal, elephant: "first", bundle: disk - 1, after: withDisk(position, disk, to) },
      ...among(random, going(disk, to), going(disk, pegOf(position, 1)), going(1, to), other),
    };
  },
  sum: counting,
  count: counting,
  "named-tile": (random, disks) => missingTile(random, disks, disks - 1),
  "own-tile": (random, disks) => missingTile(random, disks, "smaller"),
  "goes-on": goesOn,
  neighbours: waitUnder("adjacent"),
  "one-way": waitUnder("cyclic"),
};
