import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { languageNamed, usualLanguage } from "../../../runner/languages.ts";
import type { TaskSpec } from "../../../tasks/custom/spec.ts";
import { customTask, samplesOf } from "../../../tasks/custom/task.ts";
import type { Segment } from "../../../turtle/effect.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { Prose } from "../../tasks/Prose.tsx";
import { Samples } from "../../tasks/Samples.tsx";
import { setTaskText } from "./text.ts";

function Sketch({ call, lines }: { readonly call: string; readonly lines: readonly Segment[] }): JSX.Element {
  const xs = [0, ...lines.flatMap(([x, , toX]) => [x, toX])];
  const ys = [0, ...lines.flatMap(([, y, , toY]) => [-y, -toY])];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  return (
    <figure>
      <svg
        viewBox={`${left} ${top} ${Math.max(...xs) + 1 - left} ${Math.max(...ys) + 1 - top}`}
        aria-hidden="true"
      >
        <path d={lines.map(([x, y, toX, toY]) => `M${x} ${-y}L${toX} ${-toY}`).join("")} />
      </svg>
      <figcaption class="small">
        <code>{call}</code>
      </figcaption>
    </figure>
  );
}

/** Every test with its answer, and the terms that pupils are told, for the teacher to check. */
export function Expected({ spec }: { readonly spec: TaskSpec }): JSX.Element {
  const { lang } = usePreferences();
  return useMemo(() => {
    const text = setTaskText[lang];
    const language = languageNamed(spec.solution?.language) ?? usualLanguage();
    const samples = samplesOf(spec, language);
    const terms = customTask(spec).terms?.(language, lang) ?? [];
    return (
      <section class="card stack expected" aria-label={text.expected}>
        <h3>{text.check(samples.length)}</h3>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
        <div class={spec.answer === "drawing" ? "sketches" : undefined} tabIndex={0}>
          {spec.answer === "drawing" ? (
            spec.tests.map(({ returns }, at) => (
              <Sketch key={at} call={samples[at]?.given ?? ""} lines={returns} />
            ))
          ) : (
            <Samples label={text.expected} samples={samples} isProgram={spec.answer === "program"} />
          )}
        </div>
        <div class="small muted">
          <Prose text={text.told + terms.join(lang === "zh" ? "" : " ")} />
        </div>
      </section>
    );
  }, [spec, lang]);
}
