import "./copyable.css";
import { Copy } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { shareText } from "./share-text.ts";

export function Copyable({ label, value }: { readonly label: string; readonly value: string }): JSX.Element {
  const text = useText(shareText);
  const field = useRef<HTMLTextAreaElement>(null);
  const [copy, setCopy] = useState({ value: "", worked: false });

  // `navigator.clipboard` does not exist over plain HTTP, which is how a classroom's tablets come.
  function copyValue(): void {
    field.current?.select();
    setCopy({ value, worked: document.execCommand("copy") });
  }

  return (
    <div class="copyable">
      <p class="caption">
        {label}{" "}
        <span role="status">{copy.value === value && (copy.worked ? text.copied : text.copyByHand)}</span>
      </p>
      <div class="row">
        <textarea
          ref={field}
          class="field"
          readOnly
          rows={2 * value.split("\n").length}
          aria-label={label}
          value={value}
        />
        <Button icon={Copy} label={text.copy(label)} onPress={copyValue} />
      </div>
    </div>
  );
}
