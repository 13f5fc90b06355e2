import type { JSX } from "preact";
import { levelForTower } from "../../../path/levels.ts";
import { useText } from "../../../ui/preferences.ts";
import { hrefTo } from "../../links/address.ts";
import { playText } from "../text.ts";

export const LevelOffer = ({ disks }: { readonly disks: number }): JSX.Element => (
  <a class="button primary" href={hrefTo("learn", { level: String(levelForTower(disks).number) })}>
    {useText(playText).toLevel}
  </a>
);
