import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportArchive, importArchive, LARGEST_ARCHIVE_MB } from "../../../storage/archive.ts";
import { Button } from "../../../ui/Button.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { useText } from "../../../ui/preferences.ts";
import { downloadText } from "../../download.ts";
import { withStore } from "../../storage.ts";
import { eraseProgress, SAVED_KINDS } from "./progress.ts";
import { settingsText } from "./text.ts";

type Text = typeof settingsText.en;

export function ProgressTools(): JSX.Element {
  const text = useText(settingsText);
  // Worded at render time, because an import can change the language.
  const [outcome, setOutcome] = useState<{ say: (words: Text) => string } | undefined>(undefined);

  async function importFile(file: File): Promise<void> {
    if (file.size > LARGEST_ARCHIVE_MB * 1e6) {
      setOutcome({ say: (words) => words.tooLarge(LARGEST_ARCHIVE_MB) + words.unchanged });
      return;
    }
    const content = await file.text().catch(() => "");
    const result = withStore((store) => importArchive(store, SAVED_KINDS, content));
    setOutcome({
      say: (words) => (result.ok ? words.imported : words.importErrors[result.error] + words.unchanged),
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
        <Button
          onPress={() =>
            downloadText(
              "hanoi-lab-progress.json",
              "application/json",
              withStore((store) => exportArchive(store, SAVED_KINDS)),
            )
          }
        >
          {text.export}
        </Button>
        <FileButton label={text.import} onFile={importFile} />
        <ConfirmButton label={text.erase} question={text.eraseQuestion} onConfirm={erase} />
      </div>
      <p class="small" role="status">
        {outcome?.say(text)}
      </p>
    </section>
  );
}
