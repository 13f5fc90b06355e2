import { ImageDown, Share2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { useText } from "../../ui/preferences.ts";
import type { Subject } from "./subject.ts";
import { exportText } from "./text.ts";

const Exports = onDemand(async () => (await import("./Exports.tsx")).Exports);

interface Props {
  /** Asked once, as the dialog opens. */
  readonly subject: () => Subject;
  readonly worded?: boolean;
  /** Other ways to share it, above the pictures. */
  readonly children?: ComponentChildren;
}

export function SaveButton({ subject, worded, children }: Props): JSX.Element {
  const title = useText(exportText)[children ? "share" : "save"];
  const [shown, setShown] = useState<Subject | undefined>(undefined);
  return (
    <>
      <Button icon={children ? Share2 : ImageDown} label={title} onPress={() => setShown(subject())}>
        {worded && <span>{title}</span>}
      </Button>
      {shown && (
        <Dialog title={title} onClose={() => setShown(undefined)}>
          {children}
          <Exports subject={shown} />
        </Dialog>
      )}
    </>
  );
}
