import { signal } from "@preact/signals";
import { Maximize, Minimize } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { shellText } from "./text.ts";

const root = document.documentElement;
const enlarged = signal(false);

function setLarge(large: boolean): void {
  root.toggleAttribute("data-large", large);
  enlarged.value = large;
}
document.addEventListener("fullscreenchange", () => setLarge(document.fullscreenElement !== null));

/** Fills the screen and enlarges everything. Where a browser refuses full screen, it still enlarges. */
export function FullScreenButton({ worded }: { readonly worded?: boolean }): JSX.Element {
  const text = useText(shellText);
  const large = enlarged.value;
  const label = large ? text.leaveFullScreen : text.fullScreen;

  function toggle(): void {
    setLarge(!large);
    (large ? document.exitFullscreen?.() : root.requestFullscreen?.())?.catch(() => {});
  }

  return (
    <Button
      class={worded ? "without-bar" : "with-bar"}
      icon={large ? Minimize : Maximize}
      label={label}
      onPress={toggle}
    >
      {worded && label}
    </Button>
  );
}
