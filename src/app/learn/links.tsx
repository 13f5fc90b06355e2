import { Map as MapIcon } from "lucide";
import type { JSX } from "preact";
import type { Stop } from "../../path/trail.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { hrefTo } from "../links/address.ts";
import { stopText } from "../stops/text.ts";

export const hrefToStop = ({ id }: Stop): string => hrefTo("learn", { level: id });

/** Watch, stepping by bundle. Four disks are the fewest whose bundles hold bundles. */
export const hrefToBundles = (disks = "4"): string => hrefTo("watch", { disks, by: "bundle" });

export function MapLink(): JSX.Element {
  const { map } = useText(stopText);
  return (
    <a class="button icon-only" href={hrefTo("learn")} aria-label={map} title={map}>
      <Icon of={MapIcon} />
    </a>
  );
}
