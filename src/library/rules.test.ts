import fc from "fast-check";
import { expect, test } from "vitest";
import { after, afterAll, distancesFrom, shortestWay, WAYS } from "../../e2e/support/oracle.ts";
import { check, distance, solve } from "../index.ts";
import { FORMATS, writeSolution } from "../notation/write.ts";
import { checkedPuzzle } from "./solve.ts";

const OTHERS = ["adjacent", "cyclic", "four-pegs"];
const goalOf = (rules) => (rules === "four-pegs" ? "D" : "C");
/** Searches once for each list of arguments. */
function remembered(search) {
  const found = {};
  return (...given) => (found[given] ??= search(...given));
}
const wayOf = remembered((rules, disks) =>
  Object.freeze(shortestWay("A".repeat(disks), goalOf(rules).repeat(disks), rules)),
);
const arrows = (pairs) => pairs.map(([from, to]) => `${from} -> ${to}`).join("\n");

/** Each move with its disk, and the piles after it. */
function played(rules, disks) {
  let position = "A".repeat(disks);
  const pegs = [..."ABCD"].slice(0, rules === "four-pegs" ? 4 : 3);
  return wayOf(rules, disks).map(([from, to], index) => {
    const disk = position.indexOf(from) + 1;
    position = after(position, from + to, rules);
    const piles = pegs.map((peg) =>
      [...position].flatMap((on, at) => (on === peg ? [at + 1] : [])).reverse(),
    );
    return { from, to, disk, step: index + 1, piles };
  });
}

const as = (names, peg) => names["ABCD".indexOf(peg)];
const WORDINGS = {
  arrows: ({ from, to }) => `${from} -> ${to}`,
  pairs: ({ from, to }) => from + to,
  sentence: ({ from, to, disk }) => `Move disk ${disk} from ${from} to ${to}`,
  numbered: ({ from, to, disk, step }) => `Step ${step}: disk ${disk} ${from}-->${to}`,
  chinese: ({ from, to, disk }) => `把第${disk}个盘子从${from}柱移到${to}柱`,
  stems: ({ from, to }) => `${as("甲乙丙丁", from)} → ${as("甲乙丙丁", to)}`,
  "from 1": ({ from, to }) => `${as("1234", from)} ${as("1234", to)}`,
  "from 0": ({ from, to }) => `${as("0123", from)} -> ${as("0123", to)}`,
  columns: ({ from, to, disk }) => `${disk} ${as("1234", from)} ${as("1234", to)}`,
  words: ({ from, to, disk }) =>
    `move ${disk} from ${as(["left", "mid", "right", "far"], from)} to ${as(["left", "mid", "right", "far"], to)}`,
  lists: ({ piles }) => piles.map((pile) => `[${pile.join(", ")}]`).join(" "),
  labelled: ({ piles }) => piles.map((pile, peg) => `${"ABCD"[peg]}: [${pile.join(", ")}]`).join("\n"),
};

test("the documented examples", () => {
  expect(solve({ disks: 8, rules: "four-pegs" }).length).toBe(33n);
  expect(distance("AAA", "CCC", { rules: "adjacent" })).toBe(26n);
  expect([1, 2, 3, 4].map((disks) => solve({ disks, rules: "cyclic" }).length)).toEqual([2n, 7n, 21n, 59n]);
  expect(solve({ disks: 1000, rules: "adjacent" }).length).toBe(3n ** 1000n - 1n);
});

test("unknown rules, a peg that the rules lack, and a search that is too large are refused by name", () => {
  for (const use of [
    (rules) => solve({ disks: 3, rules }),
    (rules) => distance("A", "C", { rules }),
    (rules) => check("A -> C", { rules }),
  ])
    for (const rules of ["linear", "", null, 4])
      expect(() => use(rules)).toThrow("classic, adjacent, cyclic, four-pegs");
  expect(() => solve({ disks: 3, to: "D", rules: "cyclic" })).toThrow("A, B and C");
  expect(() => distance("BAAAAAAAAAA", "D", { rules: "four-pegs" })).toThrow("at most 10 disks");
});

test.each(OTHERS.flatMap((rules) => Object.keys(WORDINGS).map((wording) => [rules, wording])))(
  "a shortest list under %s, written as %s, passes, and classic rules say whose it is",
  (rules, wording) => {
    for (const disks of [3, 5]) {
      const moves = played(rules, disks);
      const text = `${moves.map(WORDINGS[wording]).join("\r\n")}\r\nTotal moves: ${moves.length}\r\n`;
      expect(check(text, { rules })).toMatchObject({ verdict: "optimal", disks, moves: moves.length, rules });
      expect(check(text)).toMatchObject({ shortestUnder: rules });
    }
  },
);

test.each(OTHERS)("under %s, any list gets the verdict and the detour that a search gives", (rules) => {
  const left = remembered((position, goal) => distancesFrom(position, rules).get(goal));
  const goal = goalOf(rules).repeat(3);
  fc.assert(
    fc.property(
      fc.nat(25),
      fc.array(fc.constantFrom(...WAYS[rules], "AC"), { maxLength: 4 }),
      fc.boolean(),
      (kept, more, finish) => {
        const start = [...wayOf(rules, 3).slice(0, kept + 1), ...more];
        const reached = afterAll("AAA", start, rules);
        const pairs = reached && finish ? [...start, ...shortestWay(reached, goal, rules)] : start;
        const positions = pairs.map((_, index) => afterAll("AAA", pairs.slice(0, index + 1), rules));
        const report = check(arrows(pairs), { rules, disks: 3, from: "A", to: goalOf(rules) });
        const fewest = left("AAA", goal);
        if (!reached) expect(report.firstIllegal).toBe(positions.indexOf(null) + 1);
        else if (positions.at(-1) !== goal) expect(report.remaining).toBe(String(left(reached, goal)));
        else if (pairs.length === fewest) expect(report.verdict).toBe("optimal");
        else
          expect(report.detour.move).toBe(
            positions.findIndex((one, index) => left(one, goal) !== fewest - index - 1) + 1,
          );
      },
    ),
  );
});

test("a forbidden hop says where the disk may go, and that the list is a classic one", () => {
  expect(check(arrows(wayOf("classic", 3)), { rules: "adjacent" })).toMatchObject({
    verdict: "illegal",
    illegal: { move: 1, reason: { code: "forbidden", open: ["B"] } },
    disks: 3,
    shortestUnder: "classic",
  });
});

test.each(OTHERS)("under %s, runs of several sizes pass or are refused, and are never blamed", (rules) => {
  const runs = (title) =>
    [2, 3, 4].map((disks) => `${title(disks)}\n${arrows(wayOf(rules, disks))}`).join("\n");
  expect(
    check(
      runs((disks) => `n = ${disks}`),
      { rules },
    ),
  ).toMatchObject({ verdict: "optimal", disks: 4 });
  expect(
    check(
      runs(() => ""),
      { rules },
    ).verdict,
  ).toMatch(/optimal|unreadable/);
});

test("a tall tower on four pegs is judged, without the counts that would need a search", () => {
  const pairs = [...solve({ disks: 70, rules: "four-pegs" })].map(({ from, to }) => from + to);
  const verdictOf = (list) => check(arrows(list), { rules: "four-pegs" });
  expect(verdictOf(pairs)).toMatchObject({ verdict: "optimal", disks: 70 });
  expect(verdictOf([...pairs, "DA", "AD"])).toMatchObject({ verdict: "solved", extra: 2 });
  expect(verdictOf(pairs.slice(0, -1)).verdict).toBe("incomplete");
  expect(verdictOf(pairs.slice(0, -1)).remaining).toBeUndefined();
});

test.each(OTHERS.flatMap((rules) => FORMATS.map((format) => [rules, format])))(
  "under %s, any slice as %s holds the solution's moves",
  (rules, format) => {
    const puzzle = { disks: rules === "four-pegs" ? 75 : 10, rules };
    const { length, moveAt } = solve(puzzle);
    for (const [start, end] of [
      [0n, 9n],
      [7n, 21_000n],
      [length - 5n, length],
    ]) {
      let text = "";
      for (const chunk of writeSolution(checkedPuzzle(puzzle), { start, end }, format))
        text += new TextDecoder().decode(chunk);
      const lines = text.split("\n").filter((line) => /[A-D]/.test(line) && !line.endsWith(":"));
      const expected = Array.from({ length: Number(end - start) }, (_, index) =>
        moveAt(start + BigInt(index)),
      );
      expect(lines.map((line) => line.replace(/[^A-D]/g, "")).join()).toBe(
        expected.map(({ from, to }) => from + to).join(),
      );
    }
  },
);

const renamed = (pairs, names) => pairs.map((pair) => [...pair].map((peg) => as(names, peg)));

test.each([
  [["src", "aux1", "aux2", "dst"]],
  [["S", "T1", "T2", "E"]],
  [["source", "temp_1", "temp_2", "target"]],
  [["起始柱", "辅助柱1", "辅助柱2", "目标柱"]],
])("on four pegs, %j are four pegs", (names) => {
  for (const disks of [3, 5]) {
    const text = arrows(renamed(wayOf("four-pegs", disks), names));
    expect(check(text, { rules: "four-pegs" })).toMatchObject({ verdict: "optimal", disks });
    expect(check(text)).toMatchObject({ problem: { cause: "fourth-peg" }, shortestUnder: "four-pegs" });
  }
});

test("on four pegs, DA is a move", () => {
  const text = "AB AC AD CD AC DA DC AC BC";
  for (const written of [text, text.toLowerCase(), text.replaceAll(" ", "\n")])
    expect(check(written, { rules: "four-pegs" })).toMatchObject({ verdict: "optimal", moves: 9 });
});

test.each(["1 1 2\n2 1 3\n3 1 4\n2 3 4\n1 2 4", arrows(wayOf("four-pegs", 3))])(
  "under classic rules, %j has a fourth peg, and no fault",
  (text) => {
    expect(check(text, { disks: 3 })).toMatchObject({
      problem: { cause: "fourth-peg" },
      shortestUnder: "four-pegs",
    });
  },
);

test.each(OTHERS)("under %s, our own outline passes", (rules) => {
  for (const disks of [2, 4]) {
    const chunks = writeSolution(
      checkedPuzzle({ disks, rules }),
      { start: 0n, end: solve({ disks, rules }).length },
      "outline",
    );
    expect(
      check(Array.from(chunks, (chunk) => new TextDecoder().decode(chunk)).join(""), { rules }),
    ).toMatchObject({ verdict: "optimal", disks });
  }
});

test.each([
  ["adjacent", "BBB", 26, "CCC"],
  ["cyclic", "BBB", 21, "CCC"],
  ["cyclic", "BB", 15, "BBB"],
  ["adjacent", "BB", 13, "BBB"],
])("under %s, the way to %s is not the %i moves that it promises", (rules, end, total, to) => {
  const list = arrows(shortestWay("A".repeat(end.length), end, rules));
  for (const text of [`${total}\n${list}`, `${list}\nTotal moves: ${total}`])
    expect(check(text, { rules })).toMatchObject({ verdict: "incomplete", to });
});

test.each(OTHERS)(
  "under %s, a shortest list without its last move needs one more, whatever its pegs",
  (rules) => {
    const ends = WAYS[rules === "four-pegs" ? rules : "classic"];
    for (const [from, to] of ends) {
      const list = shortestWay(from.repeat(3), to.repeat(3), rules).slice(0, -1);
      const { verdict, remaining } = check(arrows(list), { rules });
      // The short way is also the first half of the long one, which is then the likelier task.
      const isHalf = rules === "adjacent" && to === "B";
      expect([from + to, verdict, remaining]).toEqual([from + to, "incomplete", isHalf ? "14" : "1"]);
    }
  },
);

test("names of roles do not say which way the circle runs", () => {
  const text = arrows(renamed(shortestWay("AA", "BB", "cyclic"), ["src", "dst", "aux"]));
  expect(check(text, { rules: "cyclic" }).problem.cause).toBe("unknown-peg-order");
});
