import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { uiText } from "../../ui/text.ts";
import { dismissTrouble, useTrouble } from "../storage.ts";
import { useUpdate } from "./offline.ts";
import { shellText } from "./text.ts";

export function Notices(): JSX.Element | null {
  const text = useText(shellText);
  const { close } = useText(uiText);
  const trouble = useTrouble();
  const update = useUpdate();
  const [postponed, setPostponed] = useState(false);
  if (!trouble && (!update || postponed)) return null;
  return (
    <div class="notice" role="alert">
      <p>{trouble ? text.trouble[trouble] : text.update}</p>
      {!trouble && update && (
        <Button primary onPress={update}>
          {text.reload}
        </Button>
      )}
      <Button icon={X} label={close} onPress={trouble ? dismissTrouble : () => setPostponed(true)} />
    </div>
  );
}
