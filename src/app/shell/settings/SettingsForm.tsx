import "./settings.css";
import type { JSX } from "preact";
import { Choices } from "../../../ui/Choices.tsx";
import { useText } from "../../../ui/preferences.ts";
import { BrowserButton, IN_WECHAT } from "../../BrowserButton.tsx";
import { HOSTED } from "../../hosted.ts";
import { THEMES } from "../../settings.ts";
import { sound } from "../../sound.ts";
import { changeSettings, useSettings } from "../../storage.ts";
import { FullScreenButton } from "../FullScreenButton.tsx";
import { Licences } from "./Licences.tsx";
import { ProgressTools } from "./ProgressTools.tsx";
import { settingsText } from "./text.ts";

const SWITCHES = ["sound", "reduceMotion", "shortcuts"] as const;

export function SettingsForm(): JSX.Element {
  const text = useText(settingsText);
  const settings = useSettings();
  return (
    <>
      <h3 class="caption">{text.theme}</h3>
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
      <FullScreenButton worded />
      <ProgressTools />
      {HOSTED &&
        (IN_WECHAT ? (
          <BrowserButton onPress={() => {}}>{text.oneFile}</BrowserButton>
        ) : (
          <a class="button" href="hanoi.html" download="hanoi.html">
            {text.oneFile}
          </a>
        ))}
      <Licences />
    </>
  );
}
