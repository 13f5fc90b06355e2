import "./blanks.css";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Attempt } from "../../../marking/attempt.ts";
import { markProgram } from "../../../marking/mark-program.ts";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { save, useSaved } from "../../storage.ts";
import { HanoiVerdict } from "../result/HanoiVerdict.tsx";
import { RunningLine } from "../running-line.ts";
import { blanksSlot } from "../saves.ts";
import { codeText } from "../text.ts";
import { useAttempt } from "../useAttempt.ts";
import { Workbench } from "../Workbench.tsx";
import { BLANKS, type Blank, type Blanks } from "./choices.ts";
import { BLANKS_LINES, runBlanks } from "./run.ts";
import { blanksText } from "./text.ts";

const BLANK = /\{(\w+)\}/g;

function Line({
  number,
  children,
}: {
  readonly number: number;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <li class="row wrap" aria-current={useContext(RunningLine)?.line === number ? "step" : undefined}>
      {children}
    </li>
  );
}

export function BlanksWay({ size }: { readonly size: number }): JSX.Element {
  const text = useText(blanksText);
  const template = BLANKS_LINES.linesOf(text.lines);
  const blanks = useSaved(blanksSlot);
  const { intro } = useText(codeText);
  const { status, done, start, stop } = useAttempt<Attempt>(JSON.stringify(blanks));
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
      way="blanks"
      verdict={done && <HanoiVerdict done={done} prose />}
      status={status}
      size={size}
      onRun={run}
      onStop={stop}
      notice={tried && unfilled > 0 ? text.unfilled(unfilled) : undefined}
    >
      <p class="small">{intro.blanks}</p>
      <ol class="card blanks">
        {template.map((line, index) => {
          const [lead, first, middle, second] = line.split(BLANK);
          return (
            <Line key={index} number={index + 1}>
              <span>{lead}</span>
              {first && (
                <span class="row">
                  {blank(first as Blank)}
                  {middle}
                  {blank(second as Blank)}
                </span>
              )}
            </Line>
          );
        })}
      </ol>
    </Workbench>
  );
}
