import { Settings } from "lucide";
import type { JSX } from "preact";
import { LANGS, type Lang } from "../../i18n/lang.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { dropLinkLanguage, hrefBackTo } from "../links/address.ts";
import { isSettingsOpen } from "../settings-open.ts";
import { changeSettings, learner, learners } from "../storage.ts";
import { FullScreenButton } from "./FullScreenButton.tsx";
import { SCREENS } from "./screens.ts";
import { shellText } from "./text.ts";

const SettingsForm = onDemand(async () => (await import("./settings/SettingsForm.tsx")).SettingsForm);

const Avatar = onDemand(async () => (await import("../learners/Avatar.tsx")).Avatar, true);

export function Header({ route }: { readonly route: string }): JSX.Element {
  const text = useText(shellText);
  const { lang } = usePreferences();
  const nextLang = LANGS[(LANGS.indexOf(lang) + 1) % LANGS.length] as Lang;
  const next = shellText[nextLang];

  function showSettings(shown: boolean): void {
    isSettingsOpen.value = shown;
  }

  function switchLanguage(): void {
    changeSettings({ lang: nextLang });
    dropLinkLanguage();
  }

  return (
    <header class="bar">
      <h1>{text.brand}</h1>
      <nav aria-label={text.nav}>
        {SCREENS.map(({ route: target, icon }) => (
          <a key={target} href={hrefBackTo(target)} aria-current={target === route ? "page" : undefined}>
            <Icon of={icon} />
            <span>{text.screens[target]}</span>
          </a>
        ))}
      </nav>
      <div class="row tools">
        <FullScreenButton />
        <Button class="icon-only" lang={next.tag} label={next.language.name} onPress={switchLanguage}>
          {next.language.short}
        </Button>
        <Button icon={Settings} label={text.settings} onPress={() => showSettings(true)} />
        {learner.value && learners.value.length > 1 && <Avatar picture={learner.value.picture} />}
      </div>
      {isSettingsOpen.value && (
        <Dialog title={text.settings} onClose={() => showSettings(false)}>
          <SettingsForm onLeave={() => showSettings(false)} />
        </Dialog>
      )}
    </header>
  );
}
