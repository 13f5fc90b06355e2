import "./settings.css";
import type { JSX } from "preact";
import { Choices } from "../../../ui/Choices.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { Tick } from "../../../ui/Tick.tsx";
import { BrowserButton, IN_WECHAT } from "../../BrowserButton.tsx";
import { HOSTED } from "../../hosted.ts";
import { LearnerButton } from "../../learners/LearnerButton.tsx";
import { speakerFor } from "../../reading/voice.ts";
import { THEMES } from "../../settings.ts";
import { sound } from "../../sound.ts";
import { changeSettings, learner, useSettings } from "../../storage.ts";
import { FullScreenButton } from "../FullScreenButton.tsx";
import { Licences } from "./Licences.tsx";
import { ProgressTools } from "./ProgressTools.tsx";
import { settingsText } from "./text.ts";

const SWITCHES = ["sound", "readAloud", "pinyin", "reduceMotion", "shortcuts"] as const;

export function SettingsForm({ onLeave }: { readonly onLeave: () => void }): JSX.Element {
  const { lang } = usePreferences();
  const works: Partial<Record<string, boolean>> = {
    readAloud: speakerFor(lang) !== undefined,
    pinyin: lang === "zh",
  };
  const text = useText(settingsText);
  const settings = useSettings();
  return (
    <>
      <LearnerButton worded onPress={onLeave} />
      <h3 class="caption">{text.theme}</h3>
      <Choices
        label={text.theme}
        options={THEMES}
        value={settings.theme}
        name={(theme) => text.themes[theme]}
        onChoose={(theme) => changeSettings({ theme })}
      />
      <div>
        {SWITCHES.filter((name) => works[name] !== false).map((name) => (
          <Tick
            key={name}
            label={text[name]}
            isOn={settings[name] === true}
            onChange={(isOn) => {
              changeSettings({ [name]: isOn });
              if (name === "sound") sound("move");
            }}
          />
        ))}
        <p class="muted small">{text.keys}</p>
      </div>
      <FullScreenButton worded />
      {learner.value && <ProgressTools learner={learner.value} />}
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
