import { Link } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Params } from "../../../puzzle/params.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/preferences.ts";
import { Copyable } from "../../links/Copyable.tsx";
import { printLink } from "../../links/link.ts";
import { pack } from "../../links/program-link.ts";
import { shareText } from "../../links/share-text.ts";
import { shownParams } from "../place.ts";
import { programText } from "./text.ts";

export type Copied = "copied" | "tooLong";

interface Props {
  readonly code: string;
  /** What the program needs beside its text. */
  readonly params: Params;
  /** A step counts lines too, so no link can name one until they have come. */
  readonly waits: boolean | undefined;
  readonly onDone: (how: Copied) => void;
}

export function CopyLink({ code, params, waits, onDone }: Props): JSX.Element {
  const { copyLink } = useText(programText).link;
  const { link: label } = useText(shareText);
  const [byHand, setByHand] = useState<string | undefined>(undefined);

  async function copy(): Promise<void> {
    const program = pack(code);
    if (program === undefined) return onDone("tooLong");
    const { disks } = shownParams();
    const link = new URL(printLink({ route: "code", params: { ...params, disks, program } }), location.href)
      .href;
    try {
      await navigator.clipboard.writeText(link);
      onDone("copied");
    } catch {
      setByHand(link);
    }
  }

  return (
    <>
      <Button class="copy-link" icon={Link} label={copyLink} disabled={waits} onPress={copy}>
        <span>{copyLink}</span>
      </Button>
      {byHand && (
        <Dialog title={copyLink} onClose={() => setByHand(undefined)}>
          <Copyable label={label} value={byHand} />
        </Dialog>
      )}
    </>
  );
}
