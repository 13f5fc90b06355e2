import type { JSX } from "preact";
import { THEMES } from "../../game/saves/settings.ts";
import { shellText } from "../../messages/shell.ts";
import { Choices } from "../../ui/Choices.tsx";
import { useText } from "../../ui/preferences.ts";
import { sound } from "../sound.ts";
import { Dialog } from "../stage/Dialog.tsx";
import { changeSettings, useSettings } from "../storage.ts";
import { Licences } from "./Licences.tsx";

const SWITCHES = ["sound", "reduceMotion", "shortcuts"] as const;

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const text = useText(shellText);
  const settings = useSettings();
  return (
    <Dialog title={text.settings} onClose={onClose}>
      <Choices
        label={text.theme}
        options={THEMES}
        value={settings.theme}
        name={(theme) => text.themes[theme]}
        onChoose={(theme) => changeSettings({ theme })}
      />
      <div>
        {SWITCHES.map((name) => (
          <label key={name} class="switch">
            {text[name]}
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={(event) => {
                changeSettings({ [name]: event.currentTarget.checked });
                if (name === "sound") sound("move");
              }}
            />
          </label>
        ))}
        <p class="muted small">{text.keys}</p>
      </div>
      <Licences />
    </Dialog>
  );
}
