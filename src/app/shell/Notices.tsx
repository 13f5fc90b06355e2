import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { uiText } from "../../ui/text.ts";
import { dismissTrouble, storageTrouble } from "../storage.ts";
import { applyUpdate, updateReady } from "./offline.ts";
import { shellText } from "./text.ts";

export function Notices(): JSX.Element | null {
  const text = useText(shellText);
  const { close } = useText(uiText);
  const trouble = storageTrouble.value;
  const update = updateReady.value;
  const [postponed, setPostponed] = useState(false);
  if (!trouble && (!update || postponed)) return null;
  return (
    <div class="notice" role="alert">
      <p>{trouble ? text.trouble[trouble] : text.update}</p>
      {!trouble && update && (
        <Button primary onPress={applyUpdate}>
          {text.reload}
        </Button>
      )}
      <Button icon={X} label={close} onPress={trouble ? dismissTrouble : () => setPostponed(true)} />
    </div>
  );
}
