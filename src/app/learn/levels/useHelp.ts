import { useState } from "preact/hooks";
import type { Level } from "../../../path/levels.ts";
import { withTrouble } from "../../../path/progress.ts";
import { learner, save } from "../../storage.ts";
import { forThisVisit } from "../../visit.ts";
import { pathSlot } from "../saves.ts";

/** The goes that have had help and are not over. A reload starts the level again, but the help has been seen. */
const helpedGoes = forThisVisit<readonly string[]>("helped", []);
const goAt = ({ id }: Level): string => `${learner.peek()?.id} ${id}`;

/** The go is won or started again, so the next has had no help. */
export function endHelp(level: Level): void {
  helpedGoes.value = helpedGoes.peek().filter((go) => go !== goAt(level));
}

/** Help costs a star. The parent's page hears of it once a go, also where the child then gives up. */
export function useHelp(level: Level): { helped: boolean; takeHelp: () => void } {
  const [helped, setHelped] = useState(() => helpedGoes.peek().includes(goAt(level)));
  return {
    helped,
    takeHelp() {
      if (helped) return;
      save(pathSlot, (progress) => withTrouble(progress, level.id));
      helpedGoes.value = [...helpedGoes.peek(), goAt(level)];
      setHelped(true);
    },
  };
}
