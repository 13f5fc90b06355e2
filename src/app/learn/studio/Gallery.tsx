import { Images, MapPinOff, Plus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BARE, type Card, parseCard } from "../../../path/studio/card.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/preferences.ts";
import { useSaved } from "../../storage.ts";
import { throwAway, uproot } from "../../studio/keeping.ts";
import { Grown } from "../../studio/pictures.tsx";
import { studioSlot } from "../../studio/saves.ts";
import { studioText } from "../../studio/text.ts";

/** The drawings that are kept, newest first, and a new card. */
export function Gallery({ onOpen }: { readonly onOpen: (card: Card) => void }): JSX.Element {
  const text = useText(studioText);
  const { kept, planted } = useSaved(studioSlot);
  const [isShown, setShown] = useState(false);
  const [doomed, setDoomed] = useState<string | undefined>(undefined);
  function open(card: Card): void {
    onOpen(card);
    setShown(false);
  }

  return (
    <>
      <Button icon={Images} label={text.drawings} onPress={() => setShown(true)} />
      {isShown && (
        <Dialog title={text.drawings} onClose={() => setShown(false)}>
          <ul class="gallery">
            <li>
              <Button class="kept-drawing" icon={Plus} label={text.fresh} onPress={() => open(BARE)} />
            </li>
            {kept
              .map((one, at) => (
                <li key={one}>
                  <Button
                    class="kept-drawing"
                    label={text.drawing(at + 1)}
                    onPress={() => open(parseCard(one) as Card)}
                  >
                    <Grown card={parseCard(one) as Card} />
                  </Button>
                  {one in planted ? (
                    <Button icon={MapPinOff} label={text.uproot} onPress={() => uproot(one)} />
                  ) : (
                    <Button
                      icon={Trash2}
                      label={text.throwAway}
                      pressed={one === doomed}
                      onPress={() => (one === doomed ? throwAway(one) : setDoomed(one))}
                    >
                      {one === doomed && text.sure}
                    </Button>
                  )}
                </li>
              ))
              .reverse()}
          </ul>
        </Dialog>
      )}
    </>
  );
}
