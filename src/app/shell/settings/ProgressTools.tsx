import { Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lang } from "../../../i18n/lang.ts";
import { type Part, slotNamed } from "../../../storage/archive.ts";
import { describeDevice, importParts, undoImport } from "../../../storage/import.ts";
import type { Learner } from "../../../storage/learners.ts";
import { type Device, likelyPlaces, type Place } from "../../../storage/places.ts";
import type { Receipt } from "../../../storage/receipt.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { BrowserButton } from "../../BrowserButton.tsx";
import { erase } from "../../erase.ts";
import { countUnwritten, openLargeStorage } from "../../large-storage.ts";
import { nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { hasPile } from "../../marking-pile.ts";
import { dropParked, park, unpark } from "../../parked-changes.ts";
import { isPersistent, keepStorage, lastImport, learners, withStore } from "../../storage.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { importText } from "./import-text.ts";
import { SAVED_KINDS } from "./progress.ts";
import { downloadProgress, readProgress } from "./progress-file.ts";
import { wordReceipt } from "./receipt.ts";
import { settingsText } from "./text.ts";

export function ProgressTools({ learner }: { readonly learner: Learner }): JSX.Element {
  const { lang } = usePreferences();
  const text = settingsText[lang];
  const name = nameOf(learner, learnerText[lang]);
  const several = learners.value.length > 1;
  const [scope, setScope] = useState<"one" | "all">("one");
  const everyone = several && scope === "all";
  const [asking, setAsking] = useState<{ device: Device; parts: readonly Part[] } | undefined>(undefined);
  // Worded at render time, because an import can change the language.
  const [outcome, setOutcome] = useState<{ say: (lang: Lang) => string; isRefusal?: boolean } | undefined>(
    undefined,
  );
  const receipt = lastImport.value;
  const section = useRef<HTMLElement>(null);
  // On a phone, what an import did and its Undo would be below the fold.
  useLayoutEffect(() => {
    if (outcome) section.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);

  const refuse = (error: keyof typeof importText.en.errors): void =>
    setOutcome({ say: (one) => importText[one].errors[error] + importText[one].unchanged, isRefusal: true });

  async function bringIn(
    parts: readonly Part[],
    places: readonly Place[],
    { isBlank }: Device,
  ): Promise<void> {
    const result = withStore((_, device) => importParts(device, parts, places, isBlank));
    setAsking(undefined);
    if (!result.ok) {
      refuse(result.error);
      return;
    }
    const done = { ...result.value, unsaved: result.value.unsaved + (await countUnwritten()) };
    // The same file a second time must not take the place of the import that can be undone.
    if (done.hasChanged) {
      const kept = await park(done, ({ name }) => slotNamed(name, SAVED_KINDS)?.differ !== undefined);
      dropParked(lastImport.peek());
      lastImport.value = kept;
    }
    setOutcome({ say: (one) => wordReceipt(done, one) });
    keepStorage();
  }

  async function open(file: File): Promise<void> {
    const read = await readProgress(file);
    if (!read.ok) return refuse(read.error);
    const parts = read.value;
    // A teacher's table must not pass to the first child of a file.
    const hasTable = !several && (await hasPile(learner.id));
    const stored = withStore((_, all) => describeDevice(all, SAVED_KINDS));
    const device = hasTable ? { ...stored, isBlank: false } : stored;
    const places = likelyPlaces(
      device,
      parts.map((part) => part.learner),
    );
    // A blank device has nobody to mix up, and so nothing to ask.
    if (device.isBlank && !places.includes("nowhere")) bringIn(parts, places as Place[], device);
    else setAsking({ device, parts });
  }

  async function undo(done: Receipt): Promise<void> {
    await openLargeStorage();
    const whole = await unpark(done);
    // A second tap may have waited beside the first.
    if (!lastImport.peek()) return;
    if (!whole) return setOutcome({ say: (one) => importText[one].cannotUndo });
    const isWhole = withStore((_, device) => undoImport(device, SAVED_KINDS, whole));
    dropParked(done);
    lastImport.value = undefined;
    setOutcome({ say: (one) => importText[one][isWhole ? "undone" : "undoneInPart"] });
  }

  function eraseChosen(): void {
    erase(everyone ? undefined : learner.id);
    setOutcome({
      say: (one) => (several && !everyone ? settingsText[one].erasedOne(name) : settingsText[one].erased),
    });
  }

  return (
    <section ref={section} class="progress-tools">
      <h3 class="caption">{text.progress}</h3>
      {isPersistent.value === false && <p class="muted small">{text.evictable}</p>}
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
          onPress={() => (everyone ? downloadProgress(text.everyone) : downloadProgress(name, learner.id))}
        >
          {text.export}
        </BrowserButton>
        <FileButton label={text.import} onFile={open} />
        <ConfirmButton
          label={text.erase}
          question={everyone ? text.eraseEveryone : several ? text.eraseOne(name) : text.eraseQuestion}
          onConfirm={eraseChosen}
        />
      </div>
      <p class="small" role="status">
        {outcome ? outcome.say(lang) : receipt && wordReceipt(receipt, lang)}
      </p>
      {receipt && !outcome?.isRefusal && (
        <Button icon={Undo2} onPress={() => undo(receipt)}>
          {importText[lang].undo}
        </Button>
      )}
      {asking && (
        <ImportDialog
          {...asking}
          onImport={(places) => bringIn(asking.parts, places, asking.device)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
