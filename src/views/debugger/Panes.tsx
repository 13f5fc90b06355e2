import "./panes.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../../ui/Choices.tsx";
import { useText } from "../../ui/preferences.ts";
import { Throttled } from "../../ui/Throttled.tsx";
import { useMedia, WIDE } from "../../ui/useMedia.ts";
import { DataPane } from "./data/DataPane.tsx";
import { StackCard } from "./StackCard.tsx";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

interface Props {
  readonly view: TraceView;
  /** The task's own picture. It takes the place of the calls. */
  readonly picture?: ComponentChildren;
  /** It is always in view, and the others share what is left. */
  readonly isPictureLarge?: boolean;
  readonly tree?: ComponentChildren;
}

/** The calls, the data and the tree: side by side where there is room, and else one at a time. */
export function Panes({ view, picture, isPictureLarge, tree }: Props): JSX.Element {
  const text = useText(traceText).panes;
  const isWide = useMedia(WIDE);
  const held = (pane: ComponentChildren): JSX.Element => (
    <Throttled racing={view.racing} holdMs={450}>
      {pane}
    </Throttled>
  );
  const all = {
    picture: !isPictureLarge && picture,
    calls: !picture && held(<StackCard view={view} />),
    data: view.trace.detail?.hasData && held(<DataPane view={view} />),
    tree: tree && held(tree),
  };
  const names = (Object.keys(all) as (keyof typeof all)[]).filter((name) => all[name]);
  const [chosen, choose] = useState<keyof typeof all>(picture ? "picture" : "data");
  const shown = names.includes(chosen) ? chosen : (names[names.length - 1] as keyof typeof all);

  return (
    <div class={isPictureLarge ? `panes under-picture and-${names.length}` : `panes of-${names.length}`}>
      {isPictureLarge && <div class="pane large-pane">{picture}</div>}
      {!isWide && names.length > 1 && (
        <Choices
          label={text.label}
          options={names}
          value={shown}
          name={(name) => text[name]}
          onChoose={choose}
        />
      )}
      {names.map((name) => (
        <div key={name} class={`pane ${name}-pane`} hidden={!isWide && name !== shown}>
          {(isWide || name === shown || name === "calls") && all[name]}
        </div>
      ))}
    </div>
  );
}
