import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPuzzle } from "../../../e2e/support/oracle.ts";
import { WATCH_DISKS } from "../../game/sizes.ts";
import { puzzleFrom, puzzleParams } from "../../puzzle/params.ts";
import { parseLink, printLink } from "./link.ts";

test("every puzzle survives its link", () => {
  fc.assert(
    fc.property(anyPuzzle(64), (puzzle) => {
      fc.pre(puzzle.from !== puzzle.to);
      const link = parseLink(printLink({ route: "watch", params: puzzleParams(puzzle) }));
      expect(puzzleFrom(link.params, WATCH_DISKS)).toEqual({ ok: true, value: { ...puzzle } });
    }),
  );
});

/** What docs/app.md says of Watch's `disks`, `from` and `to`: the puzzle, or the error of the first wrong one. */
function documented({ disks, from = "A", to = "C" }) {
  const longest = Math.max(from.length, to.length);
  const size = disks === undefined ? (longest > 1 ? longest : 3) : /^\d+$/.test(disks) && Number(disks);
  if (!(size >= 1 && size <= 64)) return { error: { code: "bad-disks", min: 1, max: 64 } };
  for (const [field, value] of Object.entries({ from, to })) {
    if (!/^[ABC]*$/i.test(value)) return { error: { code: "bad-position", field, value } };
    if (![1, size].includes(value.length)) return { error: { code: "size-mismatch", field, disks: size } };
  }
  const [start, goal] = [from, to].map((end) => end.padEnd(size, end).toUpperCase());
  return start === goal ? { error: { code: "already-solved" } } : { value: { from: start, to: goal } };
}

test("each mix of good and bad parameters gives its own puzzle, or the error that names what is wrong", () => {
  const sizes = [undefined, "1", "3", "64", "65", "0", "-1", "2.5", "1e1", "", "x"];
  const ends = [
    undefined,
    "A",
    "c",
    "AB",
    "CCC",
    "bca",
    "ABD",
    "A&B",
    "%",
    "",
    "B".repeat(64),
    "B".repeat(65),
  ];
  for (const disks of sizes)
    for (const from of ends)
      for (const to of ends) {
        const address = printLink({ route: "watch", params: { disks, from, to } });
        expect(puzzleFrom(parseLink(address).params, WATCH_DISKS), address).toMatchObject(
          documented({ disks, from, to }),
        );
      }
});

test("any address gives a puzzle within the limits or one of the known errors", () => {
  const part = fc.oneof(
    fc.constantFrom("#/", "?", "&", "disks=", "from=", "to=", "%", "AB", "C", "9"),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const puzzle = puzzleFrom(parseLink(`#/watch?${parts.join("")}`).params, WATCH_DISKS);
      if (!puzzle.ok)
        return void expect(puzzle.error.code).toMatch(
          /^(bad-(disks|position)|size-mismatch|already-solved)$/,
        );
      const { from, to } = puzzle.value;
      expect(`${from} ${to}`).toMatch(/^[ABC]{1,64} [ABC]{1,64}$/);
      expect([to.length, to === from]).toEqual([from.length, false]);
    }),
  );
});

test("no hash is Play", () => {
  expect(["", "#", "#/", "#/?lang=zh"].map((hash) => parseLink(hash).route)).toEqual(Array(4).fill("play"));
});
