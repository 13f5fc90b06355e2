import type { JSX } from "preact";
import { LANGUAGES, languageNamed } from "../../../runner/languages.ts";
import type { TaskForm } from "../../../tasks/custom/form.ts";
import { TASK_LIMITS } from "../../../tasks/custom/spec.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { useText } from "../../../ui/preferences.ts";
import { TextField } from "../../../ui/TextField.tsx";
import { Tick } from "../../../ui/Tick.tsx";
import { DownloadNote } from "../../tasks/DownloadNote.tsx";
import { setTaskText } from "./text.ts";

const KINDS = ["function", "program", "drawing"] as const;

interface Props {
  readonly form: TaskForm;
  readonly onChange: (change: Partial<TaskForm>) => void;
}

/** A solution that is pasted into the empty field shows its language, if it can be only one. */
function withSolution({ solution: before }: TaskForm, solution: string): Partial<TaskForm> {
  const [only, other] = before.trim() ? [] : LANGUAGES.filter(({ isLikeIt }) => isLikeIt(solution));
  return only && !other ? { solution, language: only.id } : { solution };
}

export function Fields({ form, onChange }: Props): JSX.Element {
  const text = useText(setTaskText);
  const { answer, given, order } = form;
  const language = languageNamed(form.language);
  return (
    <>
      <TextField
        label={text.title}
        name="title"
        maxLength={TASK_LIMITS.title}
        value={form.title}
        onType={(title) => onChange({ title })}
      />
      <TextField
        label={text.statement}
        name="statement"
        rows={3}
        placeholder={text.statementHint}
        value={form.statement}
        onType={(statement) => onChange({ statement })}
      />
      {!given && (
        <div class="labelled">
          <span class="caption">{text.kind}</span>
          <Choices
            label={text.kind}
            options={KINDS}
            value={answer}
            name={(kind) => text.kinds[kind]}
            onChoose={(kind) => onChange({ answer: kind })}
          />
          <p class="small muted">{text.aboutKind[answer]}</p>
        </div>
      )}
      <div class="solution-field">
        <TextField
          isCode
          label={given ? text.optionalSolution : text.solution}
          name="solution"
          rows={given && !form.solution ? 2 : 8}
          value={form.solution}
          onType={(solution) => onChange(withSolution(form, solution))}
        />
        <Choices
          label={text.language}
          options={LANGUAGES.map(({ id }) => id)}
          value={form.language}
          name={(id) => languageNamed(id)?.name ?? id}
          onChoose={(language) => onChange({ language })}
        />
      </div>
      {language && <DownloadNote language={language} />}
      {given ? (
        <div class="row spread given-tests">
          <p>{text.given(given.tests.length)}</p>
          <Button onPress={() => onChange({ given: undefined })}>{text.typeInstead}</Button>
        </div>
      ) : (
        <div class="labelled">
          <TextField
            isCode
            label={text.inputs}
            name="inputs"
            rows={4}
            placeholder={text.inputExamples[answer]}
            value={form.inputs}
            onType={(inputs) => onChange({ inputs })}
          />
          <p class="small muted">{answer === "program" ? text.aboutInputs : text.aboutCalls}</p>
        </div>
      )}
      <div>
        <Tick
          label={text.needsRecursion}
          isOn={form.needsRecursion}
          onChange={(needsRecursion) => onChange({ needsRecursion })}
        />
        {answer !== "drawing" && (
          <Tick
            label={text.orderMatters}
            isOn={order === "fixed"}
            onChange={(isOn) => onChange({ order: isOn ? "fixed" : "lines" })}
          />
        )}
        {answer !== "drawing" && order !== "fixed" && (
          <Tick
            label={text.innerOrderMatters}
            isOn={order === "lines"}
            onChange={(isOn) => onChange({ order: isOn ? "lines" : "all" })}
          />
        )}
      </div>
    </>
  );
}
