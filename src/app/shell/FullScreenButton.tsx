import { Maximize, Minimize } from "lucide";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { signal } from "../signals.ts";
import { shellText } from "./text.ts";

const root = document.documentElement;
// Before iPadOS 16.4 the API has only its prefixed names. An iPhone has neither.
const prefixed = document as { webkitExitFullscreen?: () => undefined; webkitFullscreenElement?: Element };
const enter =
  root.requestFullscreen ?? (root as { webkitRequestFullscreen?: () => undefined }).webkitRequestFullscreen;
const leave = document.exitFullscreen ?? prefixed.webkitExitFullscreen;
const enlarged = signal(false);

function setLarge(large: boolean): void {
  root.toggleAttribute("data-large", large);
  enlarged.value = large;
}
for (const change of ["fullscreenchange", "webkitfullscreenchange"])
  document.addEventListener(change, () =>
    setLarge(!!(document.fullscreenElement ?? prefixed.webkitFullscreenElement)),
  );

/** Fills the screen and enlarges everything. Where a browser refuses full screen, it still enlarges. */
export function FullScreenButton({ worded }: { readonly worded?: boolean }): JSX.Element | null {
  const text = useText(shellText);
  if (!enter) return null;
  const large = enlarged.value;
  const label = large ? text.leaveFullScreen : text.fullScreen;

  function toggle(): void {
    setLarge(!large);
    (large ? leave.call(document) : enter.call(root))?.catch(() => {});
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
