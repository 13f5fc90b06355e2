import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settingsText } from "../../messages/settings.ts";
import { shellText } from "../../messages/shell.ts";
import { useText } from "../../ui/preferences.ts";

export function Licences(): JSX.Element {
  const text = useText(shellText);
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
