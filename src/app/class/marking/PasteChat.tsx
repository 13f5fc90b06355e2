import { ClipboardPaste } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/preferences.ts";
import { TextField } from "../../../ui/TextField.tsx";
import { useListener } from "../../../ui/useListener.ts";
import { type Link, printLink } from "../../links/link.ts";
import { papersInChat } from "./hand-ins.ts";
import type { Given } from "./intake.ts";
import { markingText } from "./text.ts";

interface Props {
  /** A hand-in's own link fills the box. Like any link, it runs nothing by itself. */
  readonly link: Link;
  readonly onFiles: (files: Promise<readonly Given[]>) => void;
}

/** The screen can be drawn again for the same arrival. */
let offered: Link | undefined;

export function PasteChat({ link, onFiles }: Props): JSX.Element {
  const text = useText(markingText).chat;
  const [chat, setChat] = useState("");
  const [isOpen, setOpen] = useState(false);
  const found = isOpen ? papersInChat(chat, text.source) : [];

  function show(pasted: string): void {
    setChat(pasted);
    setOpen(true);
  }
  useLayoutEffect(() => {
    if (link.params.work !== undefined && link !== offered) show(printLink(link));
    offered = link;
  }, [link]);
  useListener(window, "paste", ({ target, clipboardData }: ClipboardEvent) => {
    const pasted = clipboardData?.getData("text");
    if (pasted && !(target as Element).closest?.("input, textarea")) show(pasted);
  });

  function take(): void {
    onFiles(Promise.resolve([{ path: text.source, open: async () => new Blob(["\ufeff", chat]) }]));
    setChat("");
    setOpen(false);
  }

  return (
    <>
      <Button icon={ClipboardPaste} onPress={() => setOpen(true)}>
        {text.paste}
      </Button>
      {isOpen && (
        <Dialog title={text.paste} onClose={() => setOpen(false)}>
          <TextField label={text.how} name="chat" rows={8} value={chat} onType={setChat} />
          <p class="small" role="status">
            {chat.trim() &&
              (found.length > 0 ? text.found([...new Set(found.map(({ path }) => path))]) : text.none)}
          </p>
          <Button primary disabled={found.length === 0} onPress={take}>
            {text.mark}
          </Button>
        </Dialog>
      )}
    </>
  );
}
