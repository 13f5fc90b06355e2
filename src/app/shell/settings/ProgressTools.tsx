import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  exportArchive,
  exportEveryone,
  importArchive,
  LARGEST_ARCHIVE_MB,
  type Left,
} from "../../../storage/archive.ts";
import { eraseProgress, FIRST, type Learner } from "../../../storage/learners.ts";
import { Choices } from "../../../ui/Choices.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { download } from "../../download.ts";
import { textOf } from "../../file-text.ts";
import { nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { chooseLearner, learners, withStore } from "../../storage.ts";
import { SAVED_KINDS } from "./progress.ts";
import { settingsText } from "./text.ts";

type Text = typeof settingsText.en;

function wordImport(left: Left, words: Text): string {
  const reasons = (["unsaved", "displaced", "unknown"] as const).filter((reason) => left[reason] > 0);
  const said = reasons.map((reason) => words.left[reason](left[reason])).join("");
  return said ? `${left.unsaved > 0 ? "" : words.importedPart}${said}${words.keepFile}` : words.imported;
}

export function ProgressTools({ learner }: { readonly learner: Learner }): JSX.Element {
  const text = useText(settingsText);
  const name = nameOf(learner, useText(learnerText));
  const several = learners.value.length > 1;
  const [scope, setScope] = useState<"one" | "all">("one");
  const everyone = several && scope === "all";
  // Worded at render time, because an import can change the language.
  const [outcome, setOutcome] = useState<{ say: (words: Text) => string } | undefined>(undefined);

  async function importFile(file: File): Promise<void> {
    if (file.size > LARGEST_ARCHIVE_MB * 1e6) {
      setOutcome({ say: (words) => words.tooLarge(LARGEST_ARCHIVE_MB) + words.unchanged });
      return;
    }
    const content = await file.arrayBuffer().then(
      async (bytes) => (await textOf(new Uint8Array(bytes))) ?? "",
      () => "",
    );
    const result = withStore((own, device) => importArchive(own, SAVED_KINDS, content, device));
    setOutcome({
      say: (words) =>
        result.ok ? wordImport(result.value, words) : words.importErrors[result.error] + words.unchanged,
    });
  }

  function erase(): void {
    withStore((own, device) => eraseProgress(everyone ? device : own));
    if (everyone) chooseLearner(FIRST);
    setOutcome({ say: (words) => (several && !everyone ? words.erasedOne(name) : words.erased) });
  }

  return (
    <section class="progress-tools">
      <h3 class="caption">{text.progress}</h3>
      {several && (
        <Choices
          label={text.whose}
          options={["one", "all"] as const}
          value={scope}
          name={(one) => (one === "all" ? text.everyone : name)}
          onChoose={setScope}
        />
      )}
      <div class="choices">
        <BrowserButton
          onPress={() =>
            download(
              "hanoi-lab-progress.json",
              "application/json",
              withStore((own, device) =>
                everyone ? exportEveryone(device, SAVED_KINDS) : exportArchive(own, SAVED_KINDS),
              ),
            )
          }
        >
          {text.export}
        </BrowserButton>
        <FileButton label={text.import} onFile={importFile} />
        <ConfirmButton
          label={text.erase}
          question={everyone ? text.eraseEveryone : several ? text.eraseOne(name) : text.eraseQuestion}
          onConfirm={erase}
        />
      </div>
      <p class="small" role="status">
        {outcome?.say(text)}
      </p>
    </section>
  );
}
