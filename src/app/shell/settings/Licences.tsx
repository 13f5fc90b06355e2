import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { settingsText } from "./text.ts";

export function Licences(): JSX.Element {
  const text = useText(uiText);
  const [list, setList] = useState<string | undefined>(undefined);
  const load = (): Promise<void> =>
    import("virtual:licences").then(
      (module) => setList(module.default),
      () => setList(text.loadFailed),
    );
  return (
    <details class="licences" onToggle={load}>
      <summary>{useText(settingsText).licences}</summary>
      <pre lang="en">{list ?? text.loading}</pre>
    </details>
  );
}
