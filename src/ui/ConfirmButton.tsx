import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { useText } from "./preferences.ts";
import { uiText } from "./text.ts";

interface Props {
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone: it asks first. */
export function ConfirmButton({ label, question, onConfirm }: Props): JSX.Element {
  const text = useText(uiText);
  const [asking, setAsking] = useState(false);

  function answer(event: Event, yes: boolean): void {
    (event.currentTarget as Element).closest("dialog")?.close();
    if (yes) onConfirm();
  }

  return (
    <>
      <Button onPress={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{question}</p>
          <div class="choices">
            <button type="button" class="button" onClick={(event) => answer(event, false)}>
              {text.cancel}
            </button>
            <button type="button" class="button danger" onClick={(event) => answer(event, true)}>
              {text.confirm(label)}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
