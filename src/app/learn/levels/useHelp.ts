import { useState } from "preact/hooks";
import type { Level } from "../../../path/levels.ts";
import { withTrouble } from "../../../path/progress.ts";
import { save } from "../../storage.ts";
import { pathSlot } from "../saves.ts";

/** Help costs a star. The parent's page hears of it once a go, also where the child then gives up. */
export function useHelp(level: Level): { helped: boolean; takeHelp: () => void } {
  const [helped, setHelped] = useState(false);
  return {
    helped,
    takeHelp() {
      if (!helped) save(pathSlot, (progress) => withTrouble(progress, level.id));
      setHelped(true);
    },
  };
}
