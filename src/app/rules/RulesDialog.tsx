import "./rules.css";
import type { JSX } from "preact";
import { MiniBoard } from "../../board/MiniBoard.tsx";
import { Ways } from "../../board/Ways.tsx";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { tower } from "../../puzzle/position.ts";
import { RULE_SETS, type Rules, restricts } from "../../puzzle/rule-sets.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/preferences.ts";
import { uiText } from "../../ui/text.ts";

interface Props {
  readonly rules: Rules;
  readonly onChoose: (rules: Rules) => void;
  readonly onClose: () => void;
}

export function RulesDialog({ rules, onChoose, onClose }: Props): JSX.Element {
  const text = useText(ruleSetText);
  return (
    <Dialog title={useText(uiText).rules} onClose={onClose}>
      {RULE_SETS.map((one) => (
        <Button
          key={one.id}
          class="rule-set"
          pressed={one === rules}
          onPress={() => {
            onClose();
            if (one !== rules) onChoose(one);
          }}
        >
          <span class="rule-picture" aria-hidden="true">
            <MiniBoard position={tower(3, "A")} pegs={one.pegs} />
            {restricts(one) && <Ways rules={one} />}
            <span class="rule-pegs">
              {one.pegs.map((peg) => (
                <b key={peg}>{peg}</b>
              ))}
            </span>
          </span>
          <span>
            {text[one.id].name}
            <small>{text[one.id].summary}</small>
          </span>
        </Button>
      ))}
    </Dialog>
  );
}
