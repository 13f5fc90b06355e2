// Independent answers to the path's questions, from what a child sees and a breadth-first search.
import { after, shortestWay, textbook } from "./oracle.ts";

const third = (...pegs) => [..."ABC"].find((peg) => !pegs.includes(peg));

/** Where the smallest `size` disks stand when the shortest way first moves a larger one, or ends. */
function restOf(position, way, size, rules) {
  let now = position;
  for (const pair of way) {
    if (now.indexOf(pair[0]) >= size) break;
    now = after(now, pair, rules);
  }
  return now[0];
}

/** Tiles are [disks, from, to]. */
const movesOf = (tiles) => tiles.flatMap(([disks, from, to]) => textbook(disks, from, third(from, to), to));

/** `lit` is the glowing disk. A picture is a position with dashes for the disks that it leaves out. */
export function answerTo({ topic, position, goal, lit, tiles, options }) {
  const disks = position.length;
  if (topic === "lands") return [..."ABC"].find((peg) => after(position, position[lit - 1] + peg));
  const rules = { neighbours: "adjacent", "one-way": "cyclic" }[topic];
  const way = shortestWay(position, goal.repeat(disks), rules);
  const [from, to] = way[0];
  const moved = "-".repeat(position.indexOf(from)).concat(to).padEnd(disks, "-");
  switch (topic) {
    case "who-first":
      return from;
    case "room":
    case "first-move":
      return to;
    case "in-way":
      return [position.at(-1), goal].find((peg) => position.slice(0, -1).includes(peg));
    case "size":
      return disks - 1;
    case "wait":
    case "bundle":
    case "inner":
    case "neighbours":
    case "one-way":
      return restOf(position, way, disks - 1, rules);
    case "mixed":
      return restOf(position, way, position.match(/^(.)\1*/)[0].length);
    case "first-goal":
    case "later-goal":
    case "inner-goal":
      return moved.endsWith("-") ? `${restOf(position, way, disks - 1).repeat(disks - 1)}-` : moved;
    case "waits":
      return moved;
    case "sum":
    case "count":
      return way.length;
    default:
      return options.find((one) => String(movesOf(tiles.map((tile) => tile ?? one))) === String(way));
  }
}
