import type { JSX } from "preact";
import { grouped } from "../../i18n/numbers.ts";
import type { ParamError } from "../../puzzle/params.ts";
import { parseStep } from "../../puzzle/view-params.ts";
import { classes } from "../../ui/classes.ts";
import { NumberField } from "../../ui/NumberField.tsx";
import { useText } from "../../ui/preferences.ts";
import { replayText } from "../../views/replay/text.ts";
import type { Player } from "../../views/replay/usePlayback.ts";

interface Props {
  readonly player: Player;
  readonly onError: (error: ParamError) => void;
}

/** "Move k of N", where k is also the field for jumping to an exact move. */
export function MoveCounter({ player: { cursor, length, send }, onError }: Props): JSX.Element {
  const text = useText(replayText);
  const [before, after] = text.counter(length);
  const digits = grouped(length).length;

  function jump(typed: string): void {
    const step = parseStep(typed, length);
    if (step.ok) send({ type: "seek", to: step.value });
    else onError(step.error);
  }

  return (
    <div class={classes("move-counter", digits > 9 && "long")} data-moves={String(cursor)}>
      <span class="unseen">{text.moveOf(cursor, length)}</span>
      <span aria-hidden="true">{before}</span>
      <NumberField
        label={text.moveNumber}
        value={grouped(cursor)}
        digits={digits - Math.floor(digits / 4) * 0.4}
        onFocus={() => send({ type: "pause" })}
        onCommit={jump}
      />
      <span aria-hidden="true">{after}</span>
    </div>
  );
}
