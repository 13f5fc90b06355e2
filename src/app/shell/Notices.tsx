import { X } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { uiText } from "../../ui/text.ts";
import { dismissTrouble, storageTrouble } from "../storage.ts";
import { applyUpdate, update } from "./offline.ts";
import { shellText } from "./text.ts";

export function Notices(): JSX.Element | null {
  const text = useText(shellText);
  const { close } = useText(uiText);
  const trouble = storageTrouble.value;
  const news = update.value;
  const [postponed, setPostponed] = useState<typeof news>(undefined);
  if (!trouble && news === postponed) return null;
  return (
    <div class="notice" role="alert">
      <p>{trouble ? text.trouble[trouble] : news && text.update[news]}</p>
      {!trouble && (
        <Button primary onPress={applyUpdate}>
          {text.reload}
        </Button>
      )}
      <Button icon={X} label={close} onPress={trouble ? dismissTrouble : () => setPostponed(news)} />
    </div>
  );
}
