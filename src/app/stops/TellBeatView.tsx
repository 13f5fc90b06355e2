import type { JSX } from "preact";
import type { TellBeat } from "../../path/stops.ts";
import { useText } from "../../ui/preferences.ts";
import { FridgeSteps } from "../../views/figures/Fridge.tsx";
import { Growth } from "../../views/figures/Growth.tsx";
import { Temple } from "../../views/figures/Temple.tsx";
import { useHost } from "./host.ts";
import { Monks } from "./Monks.tsx";
import { stopText } from "./text.ts";

export function TellBeatView({ beat: { picture } }: { readonly beat: TellBeat }): JSX.Element {
  const { tell } = useText(stopText);
  const { Frame } = useHost();
  const pictures = {
    fridge: <FridgeSteps />,
    temple: <Temple label={tell.temple} monk />,
    doubling: <Growth label={tell.doubling} />,
    monks: <Monks pace="flying" />,
  };
  return (
    <Frame class="telling" sentence={tell[picture]}>
      {pictures[picture]}
    </Frame>
  );
}
