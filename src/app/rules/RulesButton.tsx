import { Signpost } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLASSIC, type Rules } from "../../puzzle/rule-sets.ts";
import { Button } from "../../ui/Button.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { useText } from "../../ui/preferences.ts";
import { uiText } from "../../ui/text.ts";

const RulesDialog = onDemand(async () => (await import("./RulesDialog.tsx")).RulesDialog, true);

interface Props {
  readonly rules: Rules | undefined;
  readonly onChoose: (rules: Rules) => void;
  readonly class?: string;
}

export function RulesButton({ rules = CLASSIC, onChoose, class: look }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        class={look}
        icon={Signpost}
        label={useText(uiText).rules}
        pressed={rules !== CLASSIC || undefined}
        onPress={() => setOpen(true)}
      />
      {open && <RulesDialog rules={rules} onChoose={onChoose} onClose={() => setOpen(false)} />}
    </>
  );
}
