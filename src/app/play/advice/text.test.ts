// Each sentence of a hint is read back, and each claim in it is held against a search of the positions.
import { expect, test } from "vitest";
import { after, allPositions, distancesFrom, WAYS } from "../../../../e2e/support/oracle.ts";
import { hintFor } from "../../../puzzle/hint.ts";
import { RULE_SETS } from "../../../puzzle/rule-sets.ts";
import { solverFor } from "../../../puzzle/solvers/shortest.ts";
import { hintText } from "./text.ts";

/** What can be asked of a position and a goal. `left` has each position's distance to the goal. */
function factsOf(start, goal, rules, left) {
  const pegOf = (disk, position = start) => position[disk - 1];
  const moves = (position) =>
    WAYS[rules].flatMap((pair) => {
      const next = after(position, pair, rules);
      return next ? [{ next, disk: position.indexOf(pair[0]) + 1, to: pair[1] }] : [];
    });
  const shortest = (position) => moves(position).filter(({ next }) => left(next) < left(position));
  /** The positions that some moves lead to. */
  function reached(from, steps) {
    const found = new Set(from);
    for (const position of found) for (const { next } of steps(position)) found.add(next);
    return found;
  }
  return {
    pegOf,
    goalOf: (disk) => pegOf(disk, goal),
    canGo: (disk, to) => moves(start).some((move) => move.disk === +disk && (!to || move.to === to)),
    isBest: (disk, to) => shortest(start).some((move) => move.disk === +disk && move.to === to),
    startsBelow: (disk) => shortest(start).some((move) => move.disk < disk),
    /** No way at all reaches the goal unless the disk comes to that peg. */
    isUnavoidable: (disk, peg) =>
      !reached([start], (position) => moves(position).filter(({ next }) => pegOf(disk, next) !== peg)).has(
        goal,
      ),
    /** Some shortest way has these moves, in this order. */
    isOnAWay: (...links) =>
      links.reduce(
        (from, [disk, to]) =>
          [...reached(from, shortest)]
            .flatMap(shortest)
            .flatMap((move) => (move.disk === +disk && move.to === to ? move.next : [])),
        [start],
      ).length > 0,
    blocks: (small, disk, to) => +small < +disk && [pegOf(disk), to].includes(pegOf(small)),
    /** The one peg that a disk's hop leaves for the smaller ones. */
    spareOf: (disk, to) => [..."ABC"].find((peg) => peg !== pegOf(disk) && peg !== to),
  };
}

const linksIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const WAY = /(\d+)→(\w)(?:→(\w))?/g;
const waits = (is, links) => links.slice(1).every(([small], index) => is.blocks(small, ...links[index]));

const CLAIMS = [
  [
    /^Disk (\d) must reach (\w)(?=\.|, so disk|, and| by)/,
    (is, disk, peg) => is.goalOf(disk) === peg && is.pegOf(disk) !== peg,
  ],
  [/^Disk (\d) must reach \w by way of (\w)/, (is, disk, via) => is.isUnavoidable(disk, via)],
  [/^Disk (\d) .* quickest by way of (\w)/, (is, disk, via) => is.isOnAWay([disk, via])],
  [/^Disk (\d) must reach (\w).*Nothing is in its way/, (is, disk, peg) => is.canGo(disk, peg)],
  [/^Disk (\d) .*It can go to (\w) now/, (is, disk, peg) => is.isBest(disk, peg)],
  [/^Disk (\d) .*moves a smaller disk first/, (is, disk) => is.startsBelow(disk)],
  [
    /^Disk (\d) must reach (\w)(?:.* by way of (\w))?, so disks? [\d–]+ go(?:es)? to (.+)\.$/,
    (is, disk, goal, via, spares) =>
      [1, 2, 3].some((small) => is.blocks(small, disk, via ?? goal)) &&
      spares.split(" or ").every((peg) => peg !== is.pegOf(disk) && peg !== (via ?? goal)),
  ],
  [
    /^Disk (\d must reach \w(?:, so \d must reach \w)+)/,
    (is, chain) => {
      const links = linksIn(chain, /(\d) must reach (\w)/g);
      const isNeeded = ([, to], index) => to === is.spareOf(...links[index]);
      return is.isUnavoidable(...links[0]) && waits(is, links) && links.slice(1).every(isNeeded);
    },
  ],
  [
    /^Each waits for the next: (.+?)\./,
    (is, chain) => {
      const links = linksIn(chain, WAY);
      const stops = links.flatMap(([disk, ...pegs]) =>
        pegs
          .filter(Boolean)
          .map((peg) => [disk, peg])
          .reverse(),
      );
      return waits(is, links) && stops.every((stop) => is.isOnAWay(stop));
    },
  ],
  [/^One shortest way has, in this order: (.+?)\./, (is, chain) => is.isOnAWay(...linksIn(chain, WAY))],
  [/Disk (\d) can move now(?:, to (\w))?/, (is, disk, peg) => is.canGo(disk, peg)],
  [
    /^Move disk (\d) from (\w) to (\w)/,
    (is, disk, from, to) => is.pegOf(disk) === from && is.isBest(disk, to),
  ],
];

/** The disks and pegs that a sentence names. */
const namesIn = (sentence) => sentence.match(/\d+|\b[A-D]\b/g).join();

test.each(RULE_SETS)("$id: every claim of every hint is true, between any two positions", (rules) => {
  const solver = solverFor(rules);
  const untrue = [];
  for (const disks of [1, 2, 3, ...(rules.pegs.length === 3 ? [4] : [])]) {
    const all = allPositions(disks, rules.id);
    const distances = new Map(all.map((position) => [position, distancesFrom(position, rules.id)]));
    // With four disks, the towers and a sample of the rest are goal enough.
    const goals = all.filter((goal, index) => disks < 4 || index % 9 === 0 || /^(.)\1*$/.test(goal));
    for (const [start, goal] of all.flatMap((one) => goals.map((other) => [one, other]))) {
      const hint = hintFor(start, goal, solver);
      if (!hint) continue;
      const is = factsOf(start, goal, rules.id, (position) => distances.get(position).get(goal));
      for (const stage of ["subGoal", "chain", "move"]) {
        const [said, inChinese] = [hintText.en, hintText.zh].map((text) => text[stage](hint, start));
        const checks = CLAIMS.flatMap(([pattern, holds]) => {
          const match = pattern.exec(said);
          return match ? holds(is, ...match.slice(1)) : [];
        });
        const isAlike =
          namesIn(said) === namesIn(inChinese) && /in its way/.test(said) === /挡路/.test(inChinese);
        if (checks.length === 0 || checks.includes(false) || !isAlike)
          untrue.push(`${start} to ${goal}: ${said}`);
      }
    }
  }
  expect(untrue.slice(0, 5)).toEqual([]);
});
