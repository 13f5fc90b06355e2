import { Download, X } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasWork } from "../../../storage/archive.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { IN_WECHAT } from "../../BrowserButton.tsx";
import { HOSTED } from "../../hosted.ts";
import { nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { currentLink } from "../../links/address.ts";
import {
  changeSettings,
  isPersistent,
  keepStorage,
  learner,
  learners,
  ownStore,
  useSettings,
  watchNames,
} from "../../storage.ts";
import { SAVED_KINDS } from "../settings/progress.ts";
import { downloadProgress } from "../settings/progress-file.ts";
import { settingsText } from "../settings/text.ts";
import { reminderText } from "./text.ts";

// An app on the home screen is safe already, and WeChat offers neither way out.
const CAN_HELP =
  !IN_WECHAT &&
  !matchMedia("(display-mode: standalone)").matches &&
  !("standalone" in navigator && navigator.standalone);

/** Tells a parent, until they close it, that Safari deletes what a site has stored, and leads to the two ways of keeping it. */
export function Reminder(): JSX.Element | null {
  const [text, settings, names] = [useText(reminderText), useText(settingsText), useText(learnerText)];
  const { close } = useText(uiText);
  const { reminded } = useSettings();
  const [hasProgress, setHasProgress] = useState(false);
  const [explaining, setExplaining] = useState(false);
  const isWaiting = CAN_HELP && !reminded && !hasProgress;
  // It comes with a first record or star, or with a new screen, so that it never shifts a game in play.
  const hasEarned = isWaiting && watchNames().some((name) => /^(?:record|path|exercise)\b/.test(name));
  useEffect(() => {
    if (!isWaiting || !hasWork(ownStore(), SAVED_KINDS)) return;
    keepStorage();
    setHasProgress(true);
  }, [hasEarned, currentLink.value]);
  const dismiss = (): void => changeSettings({ reminded: true });

  function exportAll(): void {
    const only = learners.value.length === 1 ? learner.value : undefined;
    downloadProgress(only ? nameOf(only, names) : settings.everyone, only?.id);
  }

  if (reminded || !hasProgress || isPersistent.value !== false) return null;
  return (
    <aside class="notice" aria-label={text.title}>
      <p>{text.warning}</p>
      <Button onPress={() => setExplaining(true)}>{text.how}</Button>
      <Button icon={X} label={close} onPress={dismiss} />
      {explaining && (
        <Dialog title={text.title} onClose={dismiss}>
          <p>{text.export}</p>
          <Button primary icon={Download} onPress={exportAll}>
            {settings.export}
          </Button>
          {HOSTED && <p>{text.homeScreen}</p>}
        </Dialog>
      )}
    </aside>
  );
}
