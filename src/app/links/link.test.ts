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

test("any address gives a puzzle within the limits or a coded error", () => {
  const part = fc.oneof(
    fc.constantFrom("#/", "?", "&", "disks=", "from=", "to=", "%", "AB", "C", "9"),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const puzzle = puzzleFrom(parseLink(`#/watch?${parts.join("")}`).params, WATCH_DISKS);
      if (puzzle.ok) expect(`${puzzle.value.from} ${puzzle.value.to}`).toMatch(/^[ABC]{1,64} [ABC]{1,64}$/);
      else expect(puzzle.error.code).toBeTypeOf("string");
    }),
  );
});

test("no hash is Play", () => {
  expect(["", "#", "#/", "#/?lang=zh"].map((hash) => parseLink(hash).route)).toEqual(Array(4).fill("play"));
});
