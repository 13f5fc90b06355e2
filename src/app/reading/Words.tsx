import "./reading.css";
import readings from "virtual:pinyin";
import type { JSX } from "preact";
import { usePreferences } from "../../ui/preferences.ts";

import { withPinyin } from "./pinyin.ts";

export function usePinyin(): boolean {
  const { lang, pinyin } = usePreferences();
  return lang === "zh" && pinyin === true;
}

/** Words for a child: with pinyin over them, where that is switched on. */
export function Words({ children: text }: { readonly children: string }): JSX.Element {
  if (!usePinyin()) return <>{text}</>;
  return (
    <span class="pinyin">
      {withPinyin(text, readings).map(([part, reading], index) =>
        reading ? (
          <ruby key={index}>
            {part}
            <rt>{reading}</rt>
          </ruby>
        ) : (
          part
        ),
      )}
    </span>
  );
}
