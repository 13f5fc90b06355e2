import "./viewer.css";
import { Maximize2, Minimize2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { AfterPaint } from "../../ui/AfterPaint.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choices } from "../../ui/Choices.tsx";
import { classes } from "../../ui/classes.ts";
import { useText } from "../../ui/preferences.ts";
import { Throttled } from "../../ui/Throttled.tsx";
import { useMedia, WIDE } from "../../ui/useMedia.ts";
import { RunningCall } from "../debugger/CallStack.tsx";
import { DataPane } from "../debugger/data/DataPane.tsx";
import { SourceLines } from "../debugger/SourceLines.tsx";
import { StackCard } from "../debugger/StackCard.tsx";
import { Outline } from "../outline/Outline.tsx";
import type { OpenOutline } from "../outline/useOutline.ts";
import { Controls } from "./Controls.tsx";
import { viewerText } from "./text.ts";
import type { Replay } from "./useReplay.ts";

interface Props {
  readonly replay: Replay;
  /** While it steps by bundle. The outline then stands for the code, the calls and the tree. */
  readonly outline?: OpenOutline;
  /** The board or the drawing. */
  readonly picture?: ComponentChildren;
  /** It needs most of the room, and is never behind a tab. */
  readonly isPictureLarge?: boolean;
  /** The function or the program, where no editor shows it. */
  readonly code?: ComponentChildren;
  /** The program's lines. A phone shows the running one beside the buttons. */
  readonly lines?: readonly string[];
  readonly tree?: ComponentChildren;
  /** On a phone, it takes the place of the running call. */
  readonly sentence?: ComponentChildren;
}

type Name = "code" | "steps" | "calls" | "picture" | "data" | "tree";
type Tab = Exclude<Name, "code" | "steps">;

/** How long each pane stands still while steps race by. The times differ, so that no frame has to draw them all. */
const HOLD_MS = { code: 370, steps: 370, calls: 410, data: 430, tree: 470 };

/** The one viewer of a run, in Watch, in Code and in a saved page. A pane that has nothing to show is not there. */
export function Viewer({
  replay,
  outline,
  picture,
  isPictureLarge,
  code,
  lines,
  tree,
  sentence,
}: Props): JSX.Element {
  const text = useText(viewerText).panes;
  const isWide = useMedia(WIDE);
  const [chosen, choose] = useState<Tab | undefined>(undefined);
  const [enlarged, enlarge] = useState<Name | undefined>(undefined);
  const { view, grains } = replay;
  const hasCalls = grains.includes("call") && !outline;
  const all: Record<Name, ComponentChildren> = {
    code: !outline && code,
    steps: outline && <Outline outline={outline} />,
    calls: hasCalls && <StackCard view={view} />,
    picture,
    data: view.trace.detail?.hasData && <DataPane view={view} />,
    tree: hasCalls && tree,
  };
  const among = <One extends Name>(...names: One[]): One[] => names.filter((name) => all[name]);
  const pane = (name: Name, isHidden = false): JSX.Element => (
    <div key={name} class={`pane ${name}-pane`} hidden={isHidden}>
      {name === "picture" ? (
        picture
      ) : (
        <Throttled racing={view.racing} holdMs={HOLD_MS[name]}>
          {all[name]}
          {isWide &&
            (name === "data" || name === "tree") &&
            (enlarged === name || among("picture", "data", "tree").length > 1) && (
              <Button
                class="enlarge"
                icon={enlarged === name ? Minimize2 : Maximize2}
                label={text.enlarge(text[name])}
                pressed={enlarged === name}
                onPress={() => enlarge(enlarged === name ? undefined : name)}
              />
            )}
        </Throttled>
      )}
    </div>
  );
  const controls = (
    <Throttled racing={view.racing} holdMs={100}>
      <Controls replay={replay} outline={outline} />
    </Throttled>
  );
  const look = classes("viewer", isPictureLarge && "with-drawing");

  if (isWide) {
    const [main, ...others] = enlarged && all[enlarged] ? [enlarged] : among("picture", "data", "tree");
    const sides = among("code", "steps", "calls");
    // The calls alone leave the whole width under them to the tree.
    const isColumn = sides.length > 1;
    return (
      <div class={look}>
        <div class="viewer-panes">
          {isColumn && <div class="viewer-side">{sides.map((name) => pane(name))}</div>}
          <div class="viewer-rows">
            <div class="viewer-row">{[!isColumn && sides[0], main].map((name) => name && pane(name))}</div>
            {/* The picture and the running call answer a press, and the rest follows in the next frame. */}
            <AfterPaint when={!view.playing}>
              {others.length > 0 && <div class="viewer-row lower">{others.map((name) => pane(name))}</div>}
            </AfterPaint>
          </div>
        </div>
        {controls}
      </div>
    );
  }

  // Data means little apart from its line, so a phone shows the lines and one pane at a time.
  if (all.data && !isPictureLarge) {
    const tabs = among<Tab>("picture", "calls", "data", "tree");
    const shown = chosen && tabs.includes(chosen) ? chosen : picture ? "picture" : "data";
    return (
      <div class={look}>
        <div class="viewer-stage">
          <div class="viewer-said">
            {lines && <SourceLines lines={lines} view={view} />}
            <Choices
              label={text.label}
              options={tabs}
              value={shown}
              name={(name) => text[name]}
              onChoose={choose}
            />
          </div>
          {tabs.map((name) => (name === shown || name === "calls") && pane(name, name !== shown))}
          {controls}
        </div>
      </div>
    );
  }

  const [lead] = among("picture", "tree");
  const source = lines && (lines[(view.now.line ?? 0) - 1]?.trim() ?? "");
  return (
    <div class={look}>
      <div class="viewer-stage">
        {lead && pane(lead)}
        <div class="viewer-said">
          <Throttled racing={view.racing}>
            {sentence || (hasCalls && <RunningCall view={view} source={source} />)}
          </Throttled>
          {outline && pane("steps")}
        </div>
        {controls}
      </div>
      <AfterPaint when>
        {among("code", "calls", "data", "tree").map((name) => name !== lead && pane(name))}
      </AfterPaint>
    </div>
  );
}
