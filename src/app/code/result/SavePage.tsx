import { FileDown } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task } from "../../../tasks/task.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { download } from "../../download.ts";
import { viewOf } from "../pictures/views.ts";
import type { Done } from "../useMarking.ts";
import { resultText } from "./text.ts";

interface Props {
  readonly task: Task;
  readonly done: Done;
  readonly position: bigint;
}

/** Saves the run as it was made, whatever has been typed since. */
export function SavePage({ task, done: { outcome, lines, isEarly }, position }: Props): JSX.Element | null {
  const { lang } = usePreferences();
  const { savePage } = resultText[lang];
  const [hasFailed, setFailed] = useState(false);
  const { traced, trace, picture } = outcome;
  if (!traced || !trace || !lines) return null;

  const save = async (): Promise<void> => {
    const page = await import("../../run-page/page.ts").catch(() => undefined);
    setFailed(!page);
    const shown = picture && viewOf(picture, lang).forPage;
    const run = { lang, title: task.text[lang].title, lines, position: Number(position), traced, ...shown };
    if (page) download("recursion.html", "text/html", page.pageOf(run));
  };

  return (
    <>
      <BrowserButton icon={FileDown} label={savePage} disabled={isEarly} onPress={save} />
      {hasFailed && (
        <p class="complaint small" role="alert">
          {uiText[lang].loadFailed}
        </p>
      )}
    </>
  );
}
