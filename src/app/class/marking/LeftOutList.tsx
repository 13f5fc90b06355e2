import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../../i18n/numbers.ts";
import { useText } from "../../../ui/preferences.ts";
import type { LeftOut } from "../../marking-pile.ts";
import { markingText } from "./text.ts";

function Group({ group: { kind, folder, paths } }: { readonly group: LeftOut }): JSX.Element {
  const name = useText(markingText).clutter[kind];
  // An environment has thousands of names, so they are drawn only when asked for.
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{grouped(paths.length)}</b>
        <span>
          {name}
          <small class="small muted">{folder}</small>
        </span>
      </summary>
      {isOpen && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard
        <ul class="small" aria-label={`${name} ${folder}`} tabIndex={0}>
          {paths.map((path, index) => (
            <li key={index}>{path.slice(folder.length)}</li>
          ))}
        </ul>
      )}
    </details>
  );
}

export function LeftOutList({ groups }: { readonly groups: readonly LeftOut[] }): JSX.Element | null {
  const text = useText(markingText);
  if (groups.length === 0) return null;
  return (
    <details class="card left-out">
      <summary>{text.leftOut(groups.reduce((sum, { paths }) => sum + paths.length, 0))}</summary>
      <p class="small muted">{text.notHomework}</p>
      {groups.map((group, index) => (
        <Group key={index} group={group} />
      ))}
    </details>
  );
}
