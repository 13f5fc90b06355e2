import type { JSX } from "preact";
import { STRIDES, stride } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import type { Player } from "../replay/usePlayback.ts";
import { CallStack } from "./CallStack.tsx";
import { callName } from "./names.ts";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

interface Props {
  readonly view: TraceView;
  readonly player: Player;
  readonly by: "step" | "line";
}

/** The call stack, with the buttons that step through it. */
export function Debugger({ view: { trace, now, seek }, player, by }: Props): JSX.Element {
  const text = useText(traceText);
  const move =
    now.moves > 0n && now.moves <= player.length ? player.timeline.moveAt(now.moves - 1n) : undefined;
  const top = now.stack[now.stack.length - 1];
  const news = now.event === "call" ? text.starts : text.returns(undefined);

  return (
    <section class="card debugger">
      <h2 class="caption">{text.stackTitle}</h2>
      <CallStack now={now} move={move} by={by} racing={player.racing} />
      {[true, false].map((forwards) => (
        <div key={forwards} class="row strides">
          <span class="caption">{forwards ? text.forwards : text.backwards}</span>
          {STRIDES.map((kind) => {
            // While moves race by, any step just stops at the one shown.
            const target = player.racing ? now.step : stride(trace, now, kind, forwards);
            const name = text.strides[kind];
            return (
              <Button
                key={kind}
                label={forwards ? text.step(name) : text.stepBack(name)}
                disabled={target === undefined}
                onPress={() => seek(target as bigint)}
              >
                {name}
              </Button>
            );
          })}
        </div>
      ))}
      <Announcement
        text={top && !player.playing && now.event !== "move" ? `${callName(top.call)} ${news}` : ""}
      />
    </section>
  );
}
