import { useEffect } from "preact/hooks";
import type { sound } from "../sound.ts";
import { useSettings } from "../storage.ts";

let play: typeof sound | undefined;

/** Sound is off at first. Its code is fetched once it is on, and not at a tap, since iOS plays only within one. */
export function useSound(): typeof sound {
  const isOn = useSettings().sound;
  useEffect(() => {
    if (!isOn) return;
    import("../sound.ts").then(
      (loaded) => {
        play = loaded.sound;
      },
      () => undefined,
    );
  }, [isOn]);
  return (name) => play?.(name);
}
