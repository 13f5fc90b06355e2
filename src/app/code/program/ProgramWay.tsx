import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { markProgram } from "../../../marking/mark-run.ts";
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
  const { status, start, stop } = useAttempt();
  const sandbox = useMemo(() => new Sandbox(SOURCES[language]), [language]);
  useEffect(() => () => sandbox.stop(), [sandbox]);
  const unavailable = language === "python" ? whyNoPython() : undefined;

  function run(disks: number): void {
    sandbox.freshen();
    start(
      (tell) =>
        markProgram((count) => sandbox.run(code, count, (part) => tell(part, part !== undefined)), disks),
      code.split("\n"),
    );
  }

  const fresh = status.kind === "done" && status.lines?.join("\n") === code ? status.attempt : undefined;
  return (
    <Workbench
      mode={language}
      status={status}
      size={size}
      onRun={unavailable ? undefined : run}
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
        faultyLine={fresh?.mistakes[0]?.line ?? fresh?.failure?.line}
        onChange={shown === "draft" ? (typed) => save(slot, () => typed) : undefined}
      />
    </Workbench>
  );
}
