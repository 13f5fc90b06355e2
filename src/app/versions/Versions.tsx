import "./versions.css";
import { History } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Slot } from "../../storage/slot.ts";
import { othersSlot } from "../../storage/versions.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/preferences.ts";
import { save, useSaved } from "../storage.ts";
import { switchTo } from "./switch.ts";
import { versionText } from "./text.ts";

interface Props<T> {
  readonly slot: Slot<T>;
  readonly preview: (version: T) => JSX.Element;
  /** The button is a picture alone. */
  readonly short?: boolean;
  readonly onOpen?: () => void;
}

/** Leads to the versions that are kept beside a draft or a program. Where there are none, it is not there. */
export function Versions<T>({ slot, preview, short, onOpen }: Props<T>): JSX.Element | null {
  const text = useText(versionText);
  const others = useSaved(othersSlot(slot));
  const [listing, setListing] = useState(false);
  if (others.length === 0) return null;
  const title = text.others(others.length);

  function open(version: T): void {
    setListing(false);
    if (switchTo(slot, version)) onOpen?.();
  }

  function remove(version: T): void {
    setListing(others.length > 1);
    save(othersSlot(slot), (all) => all.filter((one) => one !== version));
  }

  return (
    <>
      <Button icon={History} label={short ? title : undefined} onPress={() => setListing(true)}>
        {!short && title}
      </Button>
      {listing && (
        <Dialog title={title} onClose={() => setListing(false)}>
          <p class="muted small">{text.about}</p>
          <ul class="stack versions">
            {others.map((version, index) => (
              <li key={index} class="card stack">
                {preview(version)}
                <div class="choices">
                  <ConfirmButton
                    label={text.remove}
                    question={text.removeQuestion}
                    onConfirm={() => remove(version)}
                  />
                  <Button primary onPress={() => open(version)}>
                    {text.open}
                  </Button>
                </div>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
