import type { JSX } from "preact";
import { groupBy } from "../../../puzzle/groups.ts";
import { useText } from "../../../ui/preferences.ts";
import type { Finding } from "./finding.ts";
import { markingText } from "./text.ts";

/** What needs teaching comes first, the commonest at the top. */
const rankOf = ({ category, tone }: Finding): number =>
  category === "right" || (category === "overruled" && tone === "good") ? 2 : Number(tone === "open");

export function Summary({ marked }: { readonly marked: readonly Finding[] }): JSX.Element {
  const text = useText(markingText);
  const groups = [...groupBy(marked, ({ mistake }) => mistake).values()] as [Finding, ...Finding[]][];
  groups.sort((one, other) => rankOf(one[0]) - rankOf(other[0]) || other.length - one.length);
  const most = Math.max(...groups.map(({ length }) => length));

  return (
    <section class="card stack summary" aria-label={text.summary}>
      <h3>{text.summary}</h3>
      <ul>
        {groups.map((group) => {
          const [{ mistake, category, tone, name, detail }] = group;
          return (
            <li key={mistake} class={tone} data-finding={category}>
              <details>
                <summary>
                  <b>{group.length}</b>
                  <span>{mistake}</span>
                  <i style={{ width: `${(100 * group.length) / most}%` }} />
                </summary>
                <p class="small">{group.map((one) => one.name).join(", ")}</p>
                {detail && <p class="small muted">{text.example(name) + detail}</p>}
              </details>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
