import { pick, type Random } from "../../puzzle/random.ts";
import { BARE, type Card } from "../studio/card.ts";
import { copy } from "../studio/samples.ts";
import { among, amongNumbers, type DollQuestion, shuffle, type TreeQuestion } from "./question.ts";

const upTo = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

const fork = (depth: number, ...turns: number[]): Card => ({
  ...BARE,
  depth,
  copies: turns.map((turn) => copy(0, 100, turn, turns.length > 2 ? 50 : 65)),
});

/** Each grows into something that is plainly unlike the others. */
const FORKS = [[40], [-40], [35, -35], [0, 70], [0, -70], [55, 0, -55], [90, -90]];

export const WORLD_MAKERS = {
  dolls(random: Random, most: number): DollQuestion {
    const inside = upTo(random, most - 3, most);
    return { topic: "dolls", own: 1, inside, ...amongNumbers(random, inside + 1, inside, 2) };
  },
  sweets(random: Random, most: number): DollQuestion {
    const [own, inside] = [upTo(random, 2, 4), upTo(random, most - 3, most)];
    return { topic: "sweets", own, inside, ...amongNumbers(random, inside + own, inside, inside + 1, own) };
  },
  "which-card"(random: Random, depth: number): TreeQuestion {
    const [card, ...wrong] = shuffle(random, FORKS)
      .slice(0, 4)
      .map((turns) => fork(depth, ...turns)) as [Card, ...Card[]];
    return { topic: "which-card", card, ...among(random, card, ...wrong) };
  },
  leaves(random: Random, depth: number): TreeQuestion {
    const card = pick(random, [true, false]) ? fork(depth, 55, 0, -55) : fork(depth + 1, 35, -35);
    const [copies, each] = [card.copies.length, card.copies.length ** (card.depth - 2)];
    return {
      topic: "leaves",
      card,
      ...amongNumbers(random, copies * each, each, each + copies, copies * each + 1),
    };
  },
};
