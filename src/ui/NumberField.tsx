import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly value: string;
  /** The width in digits. */
  readonly digits: number;
  readonly onCommit: (text: string) => void;
  readonly onFocus?: () => void;
}

/** A text field, because `type="number"` rounds a 64-disk move number and hides what was mistyped. */
export function NumberField({ label, value, digits, onCommit, onFocus }: Props): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);

  function commit(): void {
    if (draft !== undefined) onCommit(draft);
    setDraft(undefined);
  }

  return (
    <input
      class="field number-field"
      type="text"
      inputMode="numeric"
      enterKeyHint="go"
      autocomplete="off"
      aria-label={label}
      style={{ width: `calc(${digits}ch + 1.2em)` }}
      value={draft ?? value}
      onFocus={(event) => {
        event.currentTarget.select();
        onFocus?.();
      }}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={(event) => event.key === "Enter" && commit()}
    />
  );
}
