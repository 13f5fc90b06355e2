import { Map as MapIcon } from "lucide";
import type { JSX } from "preact";
import type { Level } from "../../path/levels.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { hrefTo } from "../links/address.ts";
import { courseText } from "./text.ts";

export const hrefToLevel = ({ number }: Level): string => hrefTo("learn", { level: String(number) });

export function MapLink(): JSX.Element {
  const { map } = useText(courseText);
  return (
    <a class="button icon-only" href={hrefTo("learn")} aria-label={map} title={map}>
      <Icon of={MapIcon} />
    </a>
  );
}
