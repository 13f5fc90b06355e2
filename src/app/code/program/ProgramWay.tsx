import type { Extension } from "@codemirror/state";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Params } from "../../../puzzle/params.ts";
import type { KnownLanguage } from "../../../runner/languages.ts";
import type { Example } from "../../../tasks/examples.ts";
import type { Task } from "../../../tasks/task.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { handedBy } from "../../handed.ts";
import { BadLink } from "../../links/BadLink.tsx";
import { LONGEST_PACKED, unpack } from "../../links/program-link.ts";
import { versionOf } from "../../tasks/saves.ts";
import { TaskDesk } from "./TaskDesk.tsx";
import { programText } from "./text.ts";
import { useEngine } from "./useEngine.ts";

export interface Props {
  readonly language: KnownLanguage;
  readonly grammar: Extension;
  readonly task: Task;
  readonly example: Example | undefined;
  readonly size: number;
  readonly params: Params;
}

/** Programs in one language. Its engine stays from task to task. */
export function ProgramWay({ params, ...props }: Props): JSX.Element {
  const { program, input, step } = params;
  const handed = handedBy(params);
  const { lang } = usePreferences();
  const { faults, badStep } = programText[lang].link;
  const engine = useEngine(props.language);
  const linked = useMemo(() => (program === undefined ? undefined : unpack(program)), [program]);
  const fault = (input ?? "").length > LONGEST_PACKED ? "too-long" : linked?.ok === false && linked.error;
  if (fault) return <BadLink route="code" error={faults[fault](LONGEST_PACKED)} />;
  if (step !== undefined && !/^\d{1,12}$/.test(step))
    return <BadLink route="code" error={badStep(step.slice(0, 40))} />;
  return (
    <TaskDesk
      key={[
        props.task.id,
        props.task.spec && versionOf(props.task.spec),
        program,
        input,
        handed?.id,
        props.example?.id,
      ].join()}
      {...props}
      engine={engine}
      linked={linked?.ok ? linked.value : (handed?.text ?? props.example?.program(props.language, lang))}
      handed={handed}
      input={input}
      step={step === undefined ? undefined : BigInt(step)}
    />
  );
}
