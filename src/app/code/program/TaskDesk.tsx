import type { Extension } from "@codemirror/state";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { withDetail } from "../../../marking/with-detail.ts";
import type { KnownLanguage } from "../../../runner/languages.ts";
import type { Example } from "../../../tasks/examples.ts";
import type { Task } from "../../../tasks/task.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import type { Handed } from "../../handed.ts";
import { LONGEST_PACKED } from "../../links/program-link.ts";
import { shareText } from "../../links/share-text.ts";
import { isLocal } from "../../links/whole-link.ts";
import { save } from "../../storage.ts";
import { DownloadNote } from "../../tasks/DownloadNote.tsx";
import { linkOf } from "../../tasks/linked.ts";
import { DraftVersions } from "../DraftVersions.tsx";
import { keepPlace } from "../place.ts";
import { SavePage } from "../result/SavePage.tsx";
import { VerdictCard } from "../result/VerdictCard.tsx";
import { exerciseSlot } from "../saves.ts";
import { HandIn } from "../tasks/HandIn.tsx";
import { SetStatement } from "../tasks/SetStatement.tsx";
import { Statement } from "../tasks/Statement.tsx";
import { Takeaway } from "../tasks/Takeaway.tsx";
import { useMarking } from "../useMarking.ts";
import { Workbench } from "../Workbench.tsx";
import { Answers } from "./Answers.tsx";
import { type Copied, CopyLink } from "./CopyLink.tsx";
import { Editor } from "./Editor.tsx";
import { programText } from "./text.ts";
import type { Engine } from "./useEngine.ts";
import { useProgram } from "./useProgram.ts";

const MOST_SEED = 2 ** 31 - 2;

interface Props {
  readonly task: Task;
  readonly language: KnownLanguage;
  readonly grammar: Extension;
  readonly size: number;
  readonly engine: Engine;
  /** The program and the answers that came by link. */
  readonly linked: string | undefined;
  readonly input: string | undefined;
  /** The position at which the linked program opens. */
  readonly step: bigint | undefined;
  /** The linked program is this file, which has been marked already. */
  readonly handed: Handed | undefined;
  /** The linked program is this example, or was made from it. */
  readonly example: Example | undefined;
}

export function TaskDesk({
  task,
  language,
  grammar,
  size,
  engine,
  linked,
  input,
  step,
  handed,
  example,
}: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = programText[lang];
  const { offered, which, choose, code, change, slot, keep, isKeptBeside } = useProgram(
    task,
    language,
    linked,
  );
  // Undefined leaves the answers to a task that finds them.
  const [typed, showTyped] = useState(input);
  const subject = JSON.stringify([code, typed]);
  const { status, done, start, stop } = useMarking(subject);
  const [copy, setCopy] = useState<{ how: Copied; subject: string } | undefined>(undefined);
  const [isMendable, setMendable] = useState(false);
  // Only our own text is called an example, and runs unasked.
  const [isExample] = useState(example !== undefined && linked === example.program(language, lang));
  const origin = handed ? "handed" : isExample ? "example" : "shared";
  const unavailable = language.whyUnavailable?.();
  const ranges = useMemo(() => language.isTyped && task.ranges?.(language, lang), [task, language, lang]);

  function setTyped(answers: string | undefined): void {
    showTyped(answers);
    if (answers !== typed)
      keepPlace({ input: answers && answers.length <= LONGEST_PACKED ? answers : undefined });
  }

  function run(chosen: number): void {
    const answers = typed ? typed.replace(/\n$/, "").split("\n") : undefined;
    const work = engine.marking(async (runJob, showEarly) => {
      const seed = 1 + Math.floor(Math.random() * MOST_SEED);
      const outcome = await task.mark({ code, answers, size: chosen }, (job) => runJob({ ...job, seed }));
      if (task.solution && which === "draft")
        save(exerciseSlot(task.id), ({ passed }) => ({
          tried: true,
          passed: passed || outcome.completes,
        }));
      // A link's step counts lines too, so it has to wait for them.
      return withDetail(outcome, runJob, step === undefined ? showEarly : undefined);
    });
    start(work, code.split("\n"), JSON.stringify([code, typed || undefined]));
    setTyped(typed || undefined);
    setCopy(undefined);
  }

  useLayoutEffect(() => {
    const outcome = handed?.outcome;
    if (outcome)
      start((tell, signal, showEarly) => {
        // Marking records no lines. Its verdict is shown at once, and they join it.
        showEarly(outcome);
        return engine.marking((runJob) => withDetail(outcome, runJob))(tell, signal, showEarly);
      }, code.split("\n"));
    else if (handed || (isExample && !unavailable)) run(size);
  }, []);

  function notice(): string | undefined {
    if (copy?.subject !== subject)
      return which === "shared" && origin === "shared" && status.kind === "idle" && !isKeptBeside
        ? text.link.opened
        : undefined;
    return `${text.link[copy.how]} ${copy.how === "copied" && isLocal() ? shareText[lang].localOnly : ""}`;
  }

  return (
    <Workbench
      way={isExample ? "example" : "program"}
      status={status}
      verdict={
        done && (
          <VerdictCard done={done}>
            {isMendable && done.outcome.mistakes.some(({ kind }) => kind === "punctuation") && (
              <p>{text.mend.offer}</p>
            )}
            {done.outcome.completes && !example && (
              <Takeaway task={task} language={language} costs={done.outcome.costs} />
            )}
          </VerdictCard>
        )
      }
      task={task}
      size={size}
      notice={notice()}
      onRun={unavailable ? undefined : run}
      onSize={() => setTyped(undefined)}
      onStop={stop}
      position={done?.lines?.join("\n") === linked ? step : undefined}
      tools={(position) => (
        <>
          <CopyLink
            code={code}
            params={{
              task: task.link.task,
              mode: language.id,
              ...linkOf(task),
              input: typed || undefined,
              step: done?.outcome.trace && !done.old ? String(position) : undefined,
            }}
            waits={done?.isEarly && !done.old}
            onDone={(how) => setCopy({ how, subject })}
          />
          {done && <SavePage task={task} done={done} position={position} />}
          {task.solution && !handed && !example && (
            <HandIn task={task} language={language.id} code={code} isDraft={which === "draft"} />
          )}
        </>
      )}
    >
      {task.terms ? (
        <SetStatement task={task} language={language} hasRun={status.kind !== "idle"} />
      ) : (
        <Statement id={task.id} words={(example ?? task).text[lang]} />
      )}
      {ranges && <p class="small muted ranges">{ranges}</p>}
      <DownloadNote language={language} after={status.kind} />
      {unavailable && (
        <p class="complaint" role="alert">
          {obstacleText[lang][unavailable]}
        </p>
      )}
      <Editor
        key={which}
        grammar={grammar}
        code={code}
        faultyLine={done?.lines?.join("\n") === code ? done.outcome.faultyLine : undefined}
        onMendable={setMendable}
        onChange={
          change &&
          ((changed) => {
            change(changed);
            if (!unavailable) engine.warm();
          })
        }
      />
      <div class="row wrap program-tools">
        <Choices
          label={text.shown}
          options={offered}
          value={which}
          name={(option) => text.programs[option === "shared" ? origin : option]}
          onChoose={choose}
        />
        {keep ? (
          <Button label={text.keep.whole} onPress={keep}>
            {text.keep.short}
          </Button>
        ) : (
          <DraftVersions slot={slot} onOpen={() => choose("draft")} />
        )}
        <Answers
          given={task.findsAnswers ? (done?.outcome.answers ?? []) : undefined}
          typed={typed}
          onType={setTyped}
        />
      </div>
      {isKeptBeside && <p class="muted small">{text.keptBeside}</p>}
    </Workbench>
  );
}
