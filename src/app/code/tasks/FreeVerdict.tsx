import type { JSX } from "preact";
import { verdictText } from "../../../i18n/report.ts";
import type { FreeRun } from "../../../marking/mark-free.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { Faults } from "../result/Faults.tsx";
import { resultText } from "../result/text.ts";
import { VerdictCard } from "../result/VerdictCard.tsx";
import { wordFacts } from "../result/wording.ts";
import type { Done } from "../useAttempt.ts";

export function FreeVerdict({ done }: { readonly done: Done<FreeRun> }): JSX.Element {
  const { lang } = usePreferences();
  const text = resultText[lang];
  const { outcome } = done;
  const hasFailed = outcome.verdict === "error";
  const title = hasFailed
    ? verdictText[lang].names.error
    : outcome.wantsInput
      ? text.free.waits
      : text.free.ran;
  // A recursion that is not drawn is a recursion all the same.
  const facts =
    wordFacts(outcome, lang) ?? (!outcome.cut && !outcome.undrawn?.length && text.tried.notRecursive);

  return (
    <VerdictCard done={done} title={title} tone={hasFailed ? "bad" : "open"}>
      {outcome.wantsInput ? <p>{text.free.wantsInput}</p> : !hasFailed && facts && <p>{facts}</p>}
      <Faults done={done} />
    </VerdictCard>
  );
}
