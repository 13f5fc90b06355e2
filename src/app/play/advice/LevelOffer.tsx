import type { JSX } from "preact";
import { levelHelping } from "../../../path/levels.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { useText } from "../../../ui/preferences.ts";
import { hrefTo } from "../../links/address.ts";
import { laterText } from "../later-text.ts";

export const LevelOffer = ({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element => (
  <a class="button primary" href={hrefTo("learn", { level: String(levelHelping(puzzle).number) })}>
    {useText(laterText).toLevel}
  </a>
);
