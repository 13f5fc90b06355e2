import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportArchive, importArchive, LARGEST_ARCHIVE_MB, type Left } from "../../../storage/archive.ts";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { downloadText } from "../../download.ts";
import { textOf } from "../../file-text.ts";
import { withStore } from "../../storage.ts";
import { eraseProgress, SAVED_KINDS } from "./progress.ts";
import { settingsText } from "./text.ts";

type Text = typeof settingsText.en;

function wordImport(left: Left, words: Text): string {
  const reasons = (["unsaved", "displaced", "unknown"] as const).filter((reason) => left[reason] > 0);
  const said = reasons.map((reason) => words.left[reason](left[reason])).join("");
  return said ? `${left.unsaved > 0 ? "" : words.importedPart}${said}${words.keepFile}` : words.imported;
}

export function ProgressTools(): JSX.Element {
  const text = useText(settingsText);
  // Worded at render time, because an import can change the language.
  const [outcome, setOutcome] = useState<{ say: (words: Text) => string } | undefined>(undefined);

  async function importFile(file: File): Promise<void> {
    if (file.size > LARGEST_ARCHIVE_MB * 1e6) {
      setOutcome({ say: (words) => words.tooLarge(LARGEST_ARCHIVE_MB) + words.unchanged });
      return;
    }
    const content = await file.arrayBuffer().then(
      (bytes) => textOf(new Uint8Array(bytes)) ?? "",
      () => "",
    );
    const result = withStore((store) => importArchive(store, SAVED_KINDS, content));
    setOutcome({
      say: (words) =>
        result.ok ? wordImport(result.value, words) : words.importErrors[result.error] + words.unchanged,
    });
  }

  function erase(): void {
    withStore(eraseProgress);
    setOutcome({ say: (words) => words.erased });
  }

  return (
    <section class="progress-tools">
      <h3 class="caption">{text.progress}</h3>
      <div class="choices">
        <BrowserButton
          onPress={() =>
            downloadText(
              "hanoi-lab-progress.json",
              "application/json",
              withStore((store) => exportArchive(store, SAVED_KINDS)),
            )
          }
        >
          {text.export}
        </BrowserButton>
        <FileButton label={text.import} onFile={importFile} />
        <ConfirmButton label={text.erase} question={text.eraseQuestion} onConfirm={erase} />
      </div>
      <p class="small" role="status">
        {outcome?.say(text)}
      </p>
    </section>
  );
}
