import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Detail } from "../../trace/trace.ts";
import { useText } from "../../ui/preferences.ts";
import { goToLine, type TraceView } from "../debugger/view.ts";
import { viewerText } from "./text.ts";

/** It shows the present line. Choosing another goes to the next time that it runs. */
export function LinePicker({
  view,
  detail,
}: {
  readonly view: TraceView;
  readonly detail: Detail | undefined;
}): JSX.Element {
  const text = useText(viewerText);
  const { line } = view.now;
  const options = useMemo(
    () =>
      [...new Set(detail?.moments.flatMap((moment) => moment.line || []))]
        .sort((one, other) => one - other)
        .map((one) => (
          <option key={one} value={one}>
            {text.toLine(one)}
          </option>
        )),
    [detail, text],
  );
  return (
    <select
      class="field line-picker"
      aria-label={text.runToLine}
      data-line={detail && line}
      value=""
      disabled={!detail}
      onChange={({ currentTarget }) => {
        goToLine(view, Number(currentTarget.value));
        currentTarget.value = "";
      }}
    >
      <option value="">{line ? text.line(line) : text.noLine}</option>
      {options}
    </select>
  );
}
