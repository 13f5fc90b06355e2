import type { Peg, Position } from "../puzzle/position.ts";
import { type RulesId, rulesNamed } from "../puzzle/rule-sets.ts";
import type { Topic } from "./questions/question.ts";
import type { Beat, BoardBeat, DollBeat, StopPlan, TileBeat } from "./stops.ts";
import { BARE, type Card, type Copy } from "./studio/card.ts";
import { FERN, GASKET, SPIRAL, TREE } from "./studio/samples.ts";
import { solutionOf } from "./tile-help.ts";
import type { Program, TileTask } from "./tiles.ts";

type More<Own> = Partial<Own> & Pick<Beat, "hand">;
const HAND = { hand: true };

const puzzle = (from: string, to: Peg, more: More<BoardBeat> = {}): Beat => ({
  kind: "board",
  from: from as Position,
  to,
  ...more,
});
const alone = (from: string, to: Peg, more = {}): Beat => puzzle(from, to, { elephant: "alone", ...more });
const whole = (from: string, to: Peg, more: More<BoardBeat> = {}): Beat =>
  puzzle(from, to, { elephant: "first", ...more });
const carried = (from: string, to: Peg, more = {}): Beat =>
  whole(from, to, { known: from.length, isCarried: true, ...more });
const under = (id: RulesId) => ({ rules: rulesNamed(id) });
const board = (...beats: Beat[]): StopPlan => ({ kind: "board", beats });
const story = (...beats: Beat[]): StopPlan => ({ kind: "story", beats });

const asking = (topic: Topic, ...sizes: number[]): Beat[] =>
  sizes.map((size) => ({ kind: "question", topic, sizes: [size] }));
/** The hand answers the first question of each topic, where the way of answering is new. */
const practice = (hand: boolean, ...beats: Beat[][]): StopPlan => ({
  kind: "question",
  beats: beats.flatMap(([first, ...rest]) => [{ ...(first as Beat), hand }, ...rest]),
  teaches: beats.flatMap(([first]) => (first?.kind === "question" ? first.topic : [])),
});
const test = (...plan: (readonly [Topic, ...number[]])[]): StopPlan => ({
  kind: "test",
  beats: plan.map(([topic, ...sizes]) => ({ kind: "question", topic, sizes })),
});

// The goals change sides, so that each list of moves begins with the one before.
const ONE: TileTask = { sizes: [1], to: "B", cap: 1, cargoes: [1] };
const TWO: TileTask = { sizes: [2], to: "C", cap: 3, cargoes: [1] };
const THREE: TileTask = { sizes: [3], to: "B", cap: 7, cargoes: [1] };
const BY_TWO: TileTask = { ...THREE, cap: 3, cargoes: [1, 2] };
const BY_THREE: TileTask = { sizes: [4], to: "C", cap: 3, cargoes: [1, 2, 3] };
const ITSELF: TileTask = { sizes: [2, 3, 4, 5], to: "C", cap: 3, cargoes: [1, "smaller"], stop: "given" };
const STOPPING: TileTask = { ...ITSELF, sizes: [1, 2, 3, 4, 5], stop: "chosen" };
const MUDDLED: Program = {
  tiles: solutionOf({ ...TWO, to: "B" }).tiles.map((tile, slot) =>
    slot === 2 ? { cargo: 1, from: "C", to: "A" } : tile,
  ),
};
const tiles = (task: TileTask, first: Program, more: More<TileBeat> = {}): StopPlan => ({
  kind: "tiles",
  beats: [{ kind: "tiles", ...task, first, ...more }],
});

const dolls = (adds: number[], more: More<DollBeat>): Beat => ({ kind: "dolls", adds, ...more });
const inDolls = (plan: StopPlan): StopPlan => ({ ...plan, world: "dolls" });
const inTree = (plan: StopPlan): StopPlan => ({ ...plan, world: "tree" });
const drawing = (target: Card | undefined, first: Card, hand = true): StopPlan =>
  inTree({ kind: "drawing", beats: [{ kind: "card", target, first, hand }] });
const having = (card: Card, copies: readonly Copy[]): Card => ({ ...card, copies });

/** Links and saved progress go by these ids, so one never changes. */
const TRAIL = {
  moves: {
    "one-disk": board(puzzle("A", "C", HAND)),
    "small-on-large": board(puzzle("AC", "C")),
    "large-first": board(puzzle("BA", "C")),
    "make-room": board(puzzle("AA", "C")),
    "three-disks": board(puzzle("ABC", "C")),
  },
  tell: {
    "one-tile": tiles(ONE, { tiles: [] }, HAND),
    "three-tiles": tiles(TWO, solutionOf(ONE)),
    "mend-tiles": tiles({ ...TWO, to: "B" }, MUDDLED, HAND),
    "first-tree": drawing(TREE, having(TREE, [])),
    lands: practice(true, asking("lands", 2, 3, 3)),
    room: practice(false, asking("room", 2, 2, 3)),
    "moves-check": test(
      ["lands", 3],
      ["room", 2],
      ["lands", 4],
      ["room", 3],
      ["lands", 3],
      ["room", 2],
      ["lands", 4],
      ["room", 3],
    ),
  },
  fridge: {
    fridge: board(alone("BBA", "C")),
    "on-its-back": board(alone("AA", "C"), alone("CBA", "C"), alone("AAA", "C")),
    "in-way": practice(true, asking("in-way", 3, 3, 4)),
    wait: practice(false, asking("wait", 2, 3, 3)),
    "close-door": { ...board(whole("BBB", "A")), gives: "colour" },
    "three-steps": story(
      { kind: "tell", picture: "fridge" },
      carried("AAA", "C", HAND),
      carried("BBBBB", "A"),
    ),
    "elephant-check": test(
      ["in-way", 4],
      ["wait", 4],
      ["in-way", 5],
      ["wait", 5],
      ["in-way", 6],
      ["wait", 6],
      ["in-way", 4],
      ["wait", 4],
    ),
    wrap: board(whole("AAA", "C", { known: 1, ...HAND })),
    "moves-itself": board(whole("CCC", "B", { known: 2 })),
    "zoom-three": board(whole("AAAA", "C", { known: 2 })),
    "four-alone": board(whole("BBBB", "A", { known: 3 })),
    "zoom-twice": board(whole("CCCCC", "A", { known: 2 })),
    "seven-tiles": tiles(THREE, solutionOf(TWO)),
    "move-two": tiles(BY_TWO, solutionOf(THREE)),
    "move-three": { ...tiles(BY_THREE, solutionOf(BY_TWO)), gives: "shape" },
  },
  block: {
    "open-block": story({ kind: "block", disks: 3, ...HAND }),
    itself: tiles(ITSELF, solutionOf(BY_THREE)),
    "goes-on": practice(true, asking("goes-on", 3, 3, 4, 4)),
    stop: tiles(STOPPING, solutionOf(ITSELF)),
    sum: practice(true, asking("sum", 2, 3, 4)),
    count: practice(false, asking("count", 3, 4, 5)),
    legend: story(
      { kind: "tell", picture: "temple" },
      { kind: "tell", picture: "doubling" },
      { kind: "tell", picture: "monks" },
    ),
    "missing-tile": practice(false, asking("named-tile", 3, 4), asking("own-tile", 4, 5)),
    "tiles-check": test(
      ["named-tile", 3],
      ["own-tile", 4],
      ["goes-on", 4],
      ["named-tile", 5],
      ["count", 4, 5, 6],
      ["own-tile", 6],
    ),
  },
  worlds: {
    dolls: inDolls(story(dolls([1, 1, 1], HAND))),
    "count-dolls": inDolls(story(dolls([1, 1, 1, 1], { asks: true }))),
    sweets: inDolls(story(dolls([2, 3, 1, 2], { asks: true, hasSweets: true }))),
    trust: inDolls(practice(false, asking("dolls", 5, 9), asking("sweets", 6, 12))),
    "open-tree": inTree(story({ kind: "growth", card: { ...TREE, depth: 3 }, ...HAND })),
    fern: drawing(FERN, having(FERN, FERN.copies.slice(0, 1)), false),
    "which-card": inTree(practice(false, asking("which-card", 4, 4, 4))),
    leaves: inTree(practice(false, asking("leaves", 2, 3, 4))),
    spiral: {
      ...drawing(
        SPIRAL,
        having(
          SPIRAL,
          SPIRAL.copies.map((copy) => ({ ...copy, turn: 0 })),
        ),
      ),
      gives: "star",
    },
    triangles: drawing(
      GASKET,
      having(
        GASKET,
        GASKET.copies.map((copy, at) => (at === 2 ? { ...copy, size: 30 } : copy)),
      ),
    ),
    "worlds-check": inTree(
      test(
        ["sweets", 8],
        ["which-card", 4],
        ["leaves", 3, 4],
        ["dolls", 12],
        ["which-card", 4],
        ["sweets", 14],
      ),
    ),
  },
  studio: { plant: drawing(undefined, BARE) },
  ahead: {
    "largest-stays": board(puzzle("BBA", "A")),
    "four-moves": board(puzzle("CCA", "B")),
    "large-elephant": board(alone("CCAB", "C")),
    mixed: board(whole("BBCA", "C", { known: 3 })),
    "mixed-tall": board(whole("AAACBC", "A", { known: 5 })),
    "bundle-where": practice(false, asking("bundle", 4, 5), asking("inner", 3, 4), asking("mixed", 4, 5)),
    "bundles-check": test(
      ["bundle", 5],
      ["inner", 4],
      ["mixed", 5],
      ["bundle", 6],
      ["inner", 6],
      ["mixed", 4],
      ["bundle", 4],
      ["mixed", 5],
    ),
    "first-goal": practice(true, asking("first-goal", 3, 4, 4)),
    "later-goal": practice(false, asking("later-goal", 3, 4, 3, 4)),
    "inner-goal": practice(false, asking("inner-goal", 3, 3, 4)),
    "first-move": practice(false, asking("first-move", 2, 3, 4)),
    waits: practice(false, asking("waits", 3, 3, 4, 5)),
    "next-check": test(
      ["first-goal", 5],
      ["later-goal", 5],
      ["inner-goal", 5],
      ["waits", 4],
      ["count", 5, 6, 7],
    ),
  },
  rules: {
    neighbours: board(puzzle("A", "C", { ...under("adjacent"), ...HAND })),
    "two-neighbours": board(whole("AA", "C", under("adjacent"))),
    "five-steps": board(whole("CCC", "A", { known: 1, ...under("adjacent") })),
    "one-way": board(puzzle("B", "A", { ...under("cyclic"), ...HAND })),
    "one-way-near": board(whole("AA", "B", under("cyclic"))),
    "one-way-far": board(whole("AAA", "C", { known: 1, ...under("cyclic") })),
    "fourth-peg": board(whole("AAA", "D", under("four-pegs"))),
    split: board(whole("AAAA", "D", under("four-pegs"))),
    "rules-where": practice(false, asking("neighbours", 3, 4), asking("one-way", 3, 4)),
    "rules-check": test(
      ["neighbours", 3],
      ["one-way", 3],
      ["neighbours", 4],
      ["one-way", 4],
      ["neighbours", 5],
      ["one-way", 5],
      ["neighbours", 6],
      ["one-way", 6],
    ),
  },
} satisfies Record<string, Record<string, StopPlan>>;

export type Part = keyof typeof TRAIL;
export type StopId = { [One in Part]: keyof (typeof TRAIL)[One] }[Part];

export interface Stop extends StopPlan {
  readonly id: StopId;
  readonly part: Part;
  /** From 1. */
  readonly number: number;
  /** It is on a side trail. */
  readonly isOptional: boolean;
}

export const PARTS = Object.keys(TRAIL) as Part[];
export const SIDE_TRAILS: readonly Part[] = ["ahead", "rules"];

export const STOPS: readonly Stop[] = PARTS.flatMap((part) =>
  Object.entries<StopPlan>(TRAIL[part]).map(([id, plan]) => ({
    ...plan,
    id: id as StopId,
    part,
    isOptional: SIDE_TRAILS.includes(part),
  })),
).map((stop, index) => ({ ...stop, number: index + 1 }));

export const stopNamed = (id: StopId): Stop => STOPS.find((stop) => stop.id === id) as Stop;
export const stopTeaching = (topic: Topic): Stop =>
  STOPS.find(({ teaches }) => teaches?.includes(topic)) as Stop;
