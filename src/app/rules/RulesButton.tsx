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
  /** The name of the rules, where there is room for it. */
  readonly children?: string;
}

export function RulesButton({ rules = CLASSIC, onChoose, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={Signpost}
        label={[useText(uiText).rules, children].filter(Boolean).join(": ")}
        pressed={rules !== CLASSIC || undefined}
        onPress={() => setOpen(true)}
      >
        {children}
      </Button>
      {open && <RulesDialog rules={rules} onChoose={onChoose} onClose={() => setOpen(false)} />}
    </>
  );
}
