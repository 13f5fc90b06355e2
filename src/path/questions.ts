import { bundleIn, type Goal, pegForBundle } from "../puzzle/bundle.ts";
import { type Hint, hintFor } from "../puzzle/hint.ts";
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
} from "../puzzle/position.ts";
import { anyPosition, draw, pick, type Random } from "../puzzle/random.ts";
import { type Rules, type RulesId, rulesNamed } from "../puzzle/rule-sets.ts";
import { distanceBetween } from "../puzzle/solvers/classic.ts";
import { planFor, shortest } from "../puzzle/solvers/shortest.ts";
import { diskSketch, type Sketch, towerSketch } from "./sketch.ts";
import { type Cargo, type Tile, threeTiles } from "./tiles.ts";

export type Answer = Peg | number | { readonly sketch: Sketch } | Tile;

export interface Question {
  readonly topic: Topic;
  readonly position: Position;
  /** What the board shows once it is answered. */
  readonly after: Position;
  readonly rules?: Rules;
  readonly goal?: Peg;
  /** The goal of a larger puzzle that waits for this one. */
  readonly waiting?: Goal;
  /** The largest disk is the elephant. With `alone`, only it has a goal. */
  readonly elephant?: "alone" | "first";
  /** It is about the smallest so many disks, or about one. */
  readonly bundle?: number;
  readonly disk?: number;
  /** It asks for a disk, and not for a place. Its peg stands for it. */
  readonly who?: boolean;
  /** A program with one tile missing. */
  readonly tiles?: readonly (Tile | null)[];
  /** Pegs are tapped on the board. A tap on any other peg counts for nothing. */
  readonly options: readonly Answer[];
  readonly right: Answer;
}

type Maker = (random: Random, disks: number) => Omit<Question, "topic">;

const shuffle = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);

function anyHop(random: Random): Hop {
  const [from, to] = shuffle(random, PEGS) as [Peg, Peg];
  return { from, to };
}

const among = (random: Random, right: Answer, ...wrong: Answer[]): Pick<Question, "options" | "right"> => ({
  right,
  options: shuffle(random, [right, ...wrong]),
});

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
    (one) => [2n, 3n, 4n].includes(distanceBetween(one, end)) && fits(one, hintFor(one, end) as Hint),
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
  const wrong = [...new Set([2 * half, half + 1, 2 * half + 2, half])].slice(0, 3);
  const board = { position: tower(disks, from), after: tower(disks, to), goal: to };
  return { ...board, elephant: "first", bundle: disks - 1, ...among(random, 2 * half + 1, ...wrong) };
};

function missingTile(random: Random, disks: number, cargo: Cargo): ReturnType<Maker> {
  const hop = anyHop(random);
  const tiles = threeTiles(cargo, hop);
  const right = pick(random, tiles);
  const spare = otherPeg(right.from, right.to);
  const wrong = [
    { ...right, to: spare },
    { ...right, from: spare },
    { ...right, cargo: right.cargo === 1 ? cargo : 1 },
  ];
  return {
    position: tower(disks, hop.from),
    after: tower(disks, hop.to),
    goal: hop.to,
    tiles: tiles.map((tile) => (tile === right ? null : tile)),
    ...among(random, right, ...wrong),
  };
}

/** Where the bundle must wait for the elephant's next hop. */
const waitUnder =
  (id: RulesId): Maker =>
  (random, disks) => {
    const [{ from, to }, rules] = [anyHop(random), rulesNamed(id)];
    const steps = planFor({ from: tower(disks, from), to: tower(disks, to), rules })[0]?.steps() ?? [];
    // Bundles and the elephant take turns, and the last bundle waits for nobody.
    const at = 2 * Math.floor(random() * Math.floor(steps.length / 2));
    const [bundle, elephant] = [steps[at], steps[at + 1]] as [Hop, Hop];
    const position = withBundle(tower(disks, elephant.from), disks - 1, bundle.from);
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

const MAKERS = {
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
  "who-first"(random, disks) {
    const [position, goal, { move }] = nearGoal(random, disks, (one) => !towerPeg(one));
    const options = PEGS.filter((peg) => position.includes(peg));
    return {
      position,
      goal,
      who: true,
      options,
      right: move.from,
      after: withDisk(position, move.disk, move.to),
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
  size(random, disks) {
    const { from, to } = anyHop(random);
    const [position, after] = phasesOf(disks, { from, to }) as [Position, Position];
    return { position, after, goal: to, elephant: "first", ...among(random, disks - 1, disks, disks - 2, 1) };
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
  neighbours: waitUnder("adjacent"),
  "one-way": waitUnder("cyclic"),
} satisfies Record<string, Maker>;

export type Topic = keyof typeof MAKERS;

/** What to ask, and with how many disks. Where the size gives the answer, one of several is drawn. */
export type Plan = readonly (readonly [Topic, ...number[]])[];

/** None comes twice, and no answer three times running, so tapping one peg again and again gets nowhere. */
export function questionsFor(plan: Plan, random: Random): Question[] {
  const made: Question[] = [];
  for (const [topic, ...sizes] of plan) {
    const question = draw(
      () => ({ topic, ...(MAKERS[topic] as Maker)(random, pick(random, sizes)) }),
      (one) =>
        made.every(({ position, goal }) => position !== one.position || goal !== one.goal) &&
        made.slice(-2).filter(({ right }) => right === one.right).length < 2,
    );
    made.push(question);
  }
  return made;
}
