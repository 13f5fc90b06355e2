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

/** The question before what cannot be undone. */
export function Confirm({
  label,
  question,
  onConfirm,
  onClose,
}: Props & { readonly onClose: () => void }): JSX.Element {
  const text = useText(uiText);

  function answer(event: Event, yes: boolean): void {
    (event.currentTarget as Element).closest("dialog")?.close();
    if (yes) onConfirm();
  }

  return (
    <Dialog title={label} onClose={onClose}>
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
  );
}

/** A button that asks first. */
export function ConfirmButton(props: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onPress={() => setAsking(true)}>{props.label}</Button>
      {asking && <Confirm {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
