import { Lightbulb } from "lucide";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { Words } from "../reading/Words.tsx";
import { useHost } from "./host.ts";
import { stopText } from "./text.ts";

export function HelpButton({
  onPress,
  short,
}: {
  readonly onPress: () => void;
  readonly short?: boolean;
}): JSX.Element {
  const { help } = useText(stopText);
  const { send } = useHost();
  function ask(): void {
    send({ type: "help" });
    onPress();
  }
  return (
    <Button class="help" icon={Lightbulb} label={short ? help : undefined} onPress={ask}>
      {!short && <Words>{help}</Words>}
    </Button>
  );
}
