// The beats in which a child steps through something that is known: a block on the tower, and a card that grows.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { stepOf } from "../../path/go.ts";
import type { Beat, BlockBeat, GrowthBeat } from "../../path/stops.ts";
import { shownBlock } from "../../path/tile-trace.ts";
import { tower } from "../../puzzle/position.ts";
import { type Snapshot, snapshotAt } from "../../trace/trace.ts";
import { useText } from "../../ui/preferences.ts";
import { DrawingPane } from "../../views/drawing/DrawingPane.tsx";
import { type Player, usePlayback } from "../../views/replay/usePlayback.ts";
import { GrowthCards, useGrowth } from "../studio/Growth.tsx";
import { BlockCards } from "../tiles/BlockCards.tsx";
import { answeredBy, type FrameProps, useHost } from "./host.ts";
import { StopSteps } from "./StopSteps.tsx";
import { stopText } from "./text.ts";

/** Keeps a player and the go at one step, whichever of them moves. The player's cursor 0 is step 1. */
function useSteps(
  player: Player<unknown>,
  now: Snapshot,
  hand: boolean | undefined,
): Omit<FrameProps, "children"> {
  const text = useText(stopText).cards;
  const { go, phase, send } = useHost();
  const { cursor, length } = player;
  const saved = stepOf(go) - 1n;
  useLayoutEffect(() => {
    if (saved !== cursor) player.send({ type: "seek", to: saved });
  }, [saved]);
  useLayoutEffect(() => {
    if (saved !== cursor) send({ type: "seek", step: cursor + 1n, isEnd: cursor === length });
  }, [cursor]);
  const isOutermost = now.stack.length < 2;
  const said =
    now.event === "effect"
      ? text.works
      : now.event === "call"
        ? isOutermost
          ? text.begins
          : text.opens
        : isOutermost
          ? text.ends
          : text.returns;
  return {
    sentence: said,
    steps: <StopSteps player={player} hand={hand && phase === "asking" ? "next" : undefined} />,
    controls: <div class="row stop-controls" />,
    class: "with-steps",
  };
}

export function BlockBeatView({ beat: { disks, hand } }: { readonly beat: Beat & BlockBeat }): JSX.Element {
  const { go, phase, Frame } = useHost();
  const { trace, timeline, played, start } = useMemo(() => {
    const run = shownBlock(disks);
    const [length, saved] = [run.trace.last - 1n, stepOf(go) - 1n];
    return { ...run, played: { length }, start: saved < length ? saved : length };
  }, []);
  const player = usePlayback(played, 1, start);
  const now = snapshotAt(trace, player.cursor + 1n);
  return (
    <Frame {...useSteps(player, now, hand)}>
      <div class="two-pictures-of-stop">
        <BlockCards trace={trace} step={now.step} disks={disks} />
        <Board
          position={timeline.positionAt(now.effects)}
          goal="C"
          marks={{ ghost: tower(disks, "C") }}
          motionMs={player.motionMs}
          input={phase === "asking" ? answeredBy(() => player.send({ type: "step", by: 1n })) : undefined}
        />
      </div>
    </Frame>
  );
}

export function GrowthBeatView({ beat: { card, hand } }: { readonly beat: Beat & GrowthBeat }): JSX.Element {
  const { go, Frame } = useHost();
  const { drawing, player, view } = useGrowth(
    card,
    1,
    useMemo(() => stepOf(go), []),
  );
  return (
    <Frame {...useSteps(player, view.now, hand)}>
      <div class="two-pictures-of-stop">
        <GrowthCards card={card} now={view.now} />
        <DrawingPane drawing={drawing} view={view} isPlain />
      </div>
    </Frame>
  );
}
