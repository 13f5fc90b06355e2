import "./tabs.css";
import type { JSX } from "preact";
import type { Params } from "../../puzzle/params.ts";
import { hrefBackTo, hrefTo } from "./address.ts";

interface Props {
  readonly label: string;
  readonly route: string;
  readonly names: Readonly<Record<string, string>>;
  readonly mode: string;
  /** The mode that the route opens when a link names none. */
  readonly home?: string;
  /** What every mode shares. Without it, each opens as it was left. */
  readonly params?: Params;
}

/** Links to the modes of one screen. */
export function Tabs({ label, route, names, mode, home, params }: Props): JSX.Element {
  return (
    <nav class="choices tabs" aria-label={label}>
      {Object.entries(names).map(([key, name]) => (
        <a
          key={key}
          class="button"
          href={
            key === home
              ? hrefTo(route)
              : params
                ? hrefTo(route, { ...params, mode: key })
                : hrefBackTo(route, key)
          }
          aria-current={key === mode ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
