import { Volume2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Message } from "../../ui/Message.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { useSettings } from "../storage.ts";
import { readingText } from "./text.ts";
import { hush, speakerFor } from "./voice.ts";
import { Words } from "./Words.tsx";

interface Props {
  readonly text: string;
  readonly bad?: boolean;
  /** Read aloud after it: the answers to choose from. */
  readonly options?: readonly string[];
  readonly children?: ComponentChildren;
}

/** The sentence beside a child's board, with its pinyin and its voice. */
export function Sentence({ text, bad, options = [], children }: Props): JSX.Element {
  const { lang } = usePreferences();
  const { readAloud } = useSettings();
  const speak = speakerFor(lang);
  const whole = [text, ...options.map((option) => `${option}?`)].join(" ");
  const hasVoice = speak !== undefined;
  useEffect(() => {
    if (readAloud) speak?.(whole);
    return hasVoice ? hush : undefined;
  }, [whole, readAloud, hasVoice]);

  return (
    <Message text={text} drawn={<Words>{text}</Words>} bad={bad}>
      {children}
      {speak && (
        <Button class="speaker" icon={Volume2} label={readingText[lang].read} onPress={() => speak(whole)} />
      )}
    </Message>
  );
}
