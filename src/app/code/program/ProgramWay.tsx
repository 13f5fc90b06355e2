import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { markProgram, markWithAnswers, type Program } from "../../../marking/mark-program.ts";
import { whyNoPython } from "../../../runner/python/availability.ts";
import type { Language } from "../../../runner/run.ts";
import { Sandbox } from "../../../runner/sandbox.ts";
import { SOURCES } from "../../../runner/sources.ts";
import { Choices } from "../../../ui/Choices.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { save, useSaved } from "../../storage.ts";
import { draftSlot } from "../saves.ts";
import { codeText } from "../text.ts";
import { useAttempt } from "../useAttempt.ts";
import { Workbench } from "../Workbench.tsx";
import { Answers } from "./Answers.tsx";
import { Editor } from "./Editor.tsx";
import { programFor } from "./programs.ts";
import { programText } from "./text.ts";

const PROGRAMS = ["draft", "starter", "solution"] as const;

export function ProgramWay({
  language,
  size,
}: {
  readonly language: Language;
  readonly size: number;
}): JSX.Element {
  const { lang } = usePreferences();
  const text = programText[lang];
  const slot = draftSlot(language);
  const draft = useSaved(slot);
  const [shown, setShown] = useState<(typeof PROGRAMS)[number]>("draft");
  const code =
    shown === "draft" && draft !== undefined ? draft : programFor(language, lang, shown === "solution");
  // Undefined while the answers are ours to find.
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const { status, start, stop } = useAttempt(JSON.stringify([code, typed]));
  const sandbox = useMemo(() => new Sandbox(SOURCES[language]), [language]);
  useEffect(() => () => sandbox.stop(), [sandbox]);
  const unavailable = language === "python" ? whyNoPython() : undefined;

  function run(disks: number): void {
    sandbox.freshen();
    const lines = code.split("\n");
    start(
      (tell) => {
        const program: Program = {
          lines,
          run: (answers) =>
            sandbox.run({ code, answers, effects: true }, (part) => tell(part, part !== undefined)),
        };
        return typed
          ? markWithAnswers(program, typed.replace(/\n$/, "").split("\n"))
          : markProgram(program, disks);
      },
      lines,
      JSON.stringify([code, typed || undefined]),
    );
    if (!typed) setTyped(undefined);
  }

  const done = status.kind === "done" ? status : undefined;
  return (
    <Workbench
      mode={language}
      status={status}
      size={size}
      onRun={unavailable ? undefined : run}
      onSize={() => setTyped(undefined)}
      onStop={() => {
        stop();
        sandbox.stop();
      }}
    >
      {unavailable && (
        <p class="complaint" role="alert">
          {codeText[lang].obstacles[unavailable]}
        </p>
      )}
      <Choices
        label={text.shown}
        options={PROGRAMS}
        value={shown}
        name={(option) => text.programs[option]}
        onChoose={setShown}
      />
      <Editor
        key={shown}
        language={language}
        code={code}
        faultyLine={done?.lines?.join("\n") === code ? done.attempt.faultyLine : undefined}
        onChange={shown === "draft" ? (changed) => save(slot, () => changed) : undefined}
      />
      <Answers given={done?.attempt.answers ?? []} typed={typed} onType={setTyped} />
    </Workbench>
  );
}
