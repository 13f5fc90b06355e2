import type { JSX } from "preact";
import type { StopId } from "../../../path/trail.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { RulesId } from "../../../puzzle/rule-sets.ts";
import { useText } from "../../../ui/preferences.ts";
import { hrefTo } from "../../links/address.ts";
import { laterText } from "../later-text.ts";

const UNDER_RULES: Partial<Record<RulesId, StopId>> = {
  adjacent: "two-neighbours",
  cyclic: "one-way-near",
  "four-pegs": "fourth-peg",
};

/** The stop for someone who is lost in a puzzle. */
const stopHelping = ({ from: { length: disks }, rules }: Puzzle): StopId =>
  UNDER_RULES[rules?.id ?? "classic"] ?? (disks < 3 ? "make-room" : disks < 4 ? "fridge" : "wrap");

export const LevelOffer = ({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element => (
  <a class="button primary" href={hrefTo("learn", { level: stopHelping(puzzle) })}>
    {useText(laterText).toLevel}
  </a>
);
