import type { JSX } from "preact";
import { hrefBackTo } from "./address.ts";

interface Props {
  readonly label: string;
  readonly route: string;
  readonly names: Readonly<Record<string, string>>;
  readonly mode: string;
}

/** Links to the modes of one screen. */
export function Tabs({ label, route, names, mode }: Props): JSX.Element {
  return (
    <nav class="choices tabs" aria-label={label}>
      {Object.entries(names).map(([key, name]) => (
        <a
          key={key}
          class="button"
          href={hrefBackTo(route, key)}
          aria-current={key === mode ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
