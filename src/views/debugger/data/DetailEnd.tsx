import type { JSX } from "preact";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import type { TraceView } from "../view.ts";
import { dataText } from "./text.ts";

/** Said while the cursor is past the last line that was recorded. */
export function DetailEnd({
  view: { trace, scene, goTo },
}: {
  readonly view: TraceView;
}): JSX.Element | null {
  const text = useText(dataText);
  const { detail } = trace;
  if (!detail || scene) return null;
  return (
    <p class="row wrap small muted detail-end">
      {text.ended(detail.stops.length)}
      <Button onPress={() => goTo(BigInt(detail.moments.length - 1))}>{text.toEnd}</Button>
    </p>
  );
}
