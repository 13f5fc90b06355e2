import "./blanks.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { markProgram } from "../../../marking/mark-program.ts";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { save, useSaved } from "../../storage.ts";
import { blanksSlot } from "../saves.ts";
import { useAttempt } from "../useAttempt.ts";
import { Workbench } from "../Workbench.tsx";
import { BLANKS, type Blank, type Blanks } from "./choices.ts";
import { BLANKS_LINES, runBlanks } from "./run.ts";
import { blanksText } from "./text.ts";

const BLANK = /\{(\w+)\}/g;

export function BlanksWay({ size }: { readonly size: number }): JSX.Element {
  const text = useText(blanksText);
  const template = BLANKS_LINES.linesOf(text.lines);
  const blanks = useSaved(blanksSlot);
  const { status, start, stop } = useAttempt(JSON.stringify(blanks));
  const [tried, setTried] = useState(false);
  const unfilled = (Object.keys(BLANKS) as Blank[]).filter((name) => !blanks[name]).length;

  function run(disks: number): void {
    setTried(true);
    if (unfilled > 0) return;
    const filled = blanks as Required<Blanks>;
    const lines = template.map((line) =>
      line.replace(BLANK, (_, name: Blank) => `[${text.choices[filled[name]]}]`),
    );
    start(() => markProgram({ lines, run: (answers) => runBlanks(filled, answers) }, disks), lines);
  }

  const blank = (name: Blank): JSX.Element => (
    <select
      class={classes("field", !blanks[name] && "unfilled")}
      aria-label={text.names[name]}
      value={blanks[name] ?? ""}
      onChange={({ currentTarget: { value } }) =>
        save(blanksSlot, (stored) => ({ ...stored, [name]: value }))
      }
    >
      <option value="" disabled>
        ?
      </option>
      {BLANKS[name].map((choice) => (
        <option key={choice} value={choice}>
          {text.choices[choice]}
        </option>
      ))}
    </select>
  );

  return (
    <Workbench
      mode="blanks"
      status={status}
      size={size}
      onRun={run}
      onStop={stop}
      notice={tried && unfilled > 0 ? text.unfilled(unfilled) : undefined}
    >
      <ol class="card blanks">
        {template.map((line, index) => {
          const [lead, first, middle, second] = line.split(BLANK);
          return (
            <li key={index} class="row wrap">
              <span>{lead}</span>
              {first && (
                <span class="row">
                  {blank(first as Blank)}
                  {middle}
                  {blank(second as Blank)}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </Workbench>
  );
}
