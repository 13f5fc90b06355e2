import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type Action,
  beatOf,
  cardOf,
  type Go,
  isHard,
  phaseOf,
  play,
  questionOf,
  starsOf,
  startGo,
} from "../../path/go.ts";
import { withFinish, withTrouble } from "../../path/progress.ts";
import type { Stop } from "../../path/trail.ts";
import { sound } from "../sound.ts";
import { StopView } from "../stops/StopView.tsx";
import { goSlot, pathSlot, worthSlot } from "../stops/saves.ts";
import { load, save, useSaved } from "../storage.ts";
import { plant } from "../studio/keeping.ts";
import { tilesSlot } from "../tiles/saves.ts";
import { AgainContext, TrailFrame } from "./TrailFrame.tsx";

const MOST_SEED = 2 ** 31 - 2;

/** One child's go at a stop. It is saved after every action, and let go once it is won or has failed a test. */
export function TrailStop({ stop }: { readonly stop: Stop }): JSX.Element {
  const { id } = stop;
  const [tries, setTries] = useState(0);
  const fresh = useMemo(() => startGo(Math.floor(Math.random() * MOST_SEED), load(worthSlot(id))), [tries]);
  const [ended, setEnded] = useState<Go | undefined>(undefined);
  const [saved, program] = [useSaved(goSlot(id)), useSaved(tilesSlot(id))];
  const present = (): Go => ended ?? { ...(load(goSlot(id)) ?? fresh), program: load(tilesSlot(id)) };
  const go = ended ?? { ...(saved ?? fresh), program };

  // The questions are drawn by its seed, so a reload must find that even before the first answer.
  useLayoutEffect(() => {
    if (beatOf(stop, fresh).kind === "question") save(goSlot(id), (kept) => kept ?? fresh);
  }, [fresh]);

  function send(action: Action): void {
    const before = present();
    const after = play(stop, before, action);
    if (after === before) return;
    const phase = phaseOf(stop, after);
    const hasFailed = phase === "missed" && stop.kind === "test";
    const { program: tiles, ...rest } = after;
    if (tiles !== before.program) save(tilesSlot(id), () => tiles);
    if (isHard(stop, after) && !isHard(stop, before))
      save(pathSlot, (progress) =>
        withTrouble(progress, stop, hasFailed ? questionOf(stop, after).topic : undefined),
      );
    if (phase === "won") save(pathSlot, (progress) => withFinish(progress, stop, starsOf(after)));
    if (phase === "won" && stop.kind === "tiles" && starsOf(after) < 3)
      save(worthSlot(id), () => starsOf(after));
    const beat = beatOf(stop, after);
    if (action.type === "plant" && beat.kind === "card") plant(cardOf(beat, after), stop.part);
    if (phase === "won" || hasFailed) setEnded(after);
    save(goSlot(id), () => (phase === "won" || hasFailed ? undefined : rest));
    // Tiles and cards make their sounds as their runs end.
    if (!/^(?:tiles|run|help|refused|seek)$/.test(action.type))
      sound(after.slips > before.slips ? "wrong" : phase === "won" ? "win" : "move");
  }

  function again(): void {
    if (stop.kind === "tiles") {
      save(tilesSlot(id), () => undefined);
      save(worthSlot(id), () => 3);
    }
    save(goSlot(id), () => undefined);
    setEnded(undefined);
    setTries(tries + 1);
  }

  return (
    <AgainContext.Provider value={again}>
      <StopView stop={stop} go={go} phase={phaseOf(stop, go)} send={send} Frame={TrailFrame} />
    </AgainContext.Provider>
  );
}
