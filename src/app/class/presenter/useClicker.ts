import { useListener } from "../../../ui/useListener.ts";

/** What a click on, or back, would do. Undefined where it leads nowhere. */
export type Clicks = (by: 1 | -1) => (() => void) | undefined;

const KEYS: Partial<Record<string, 1 | -1>> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Whether what has the focus has a use for the key. A field that a name was typed in must not silence the clicker. */
function isNeeded({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  // In a race, a child's thumb is near the space bar.
  if (key === " ") return target.closest("a, button, input, select, .under-way") !== null;
  if (!(target instanceof HTMLInputElement) || target.selectionStart === null)
    return key.startsWith("Arrow") && target.matches("input, select");
  return key === "ArrowLeft"
    ? target.selectionEnd !== 0
    : key === "ArrowRight" && target.selectionStart < target.value.length;
}

export function useClicker(clicks: Clicks): void {
  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // A clicker's button for "start the show". A reload would end a race.
    if (event.key === "F5") {
      event.preventDefault();
      document.documentElement.requestFullscreen?.().catch(() => {});
    }
    const by = KEYS[event.key];
    if (!by || isNeeded(event)) return;
    event.preventDefault();
    event.stopPropagation();
    // A button that is held is one click.
    if (!event.repeat) clicks(by)?.();
  }
  // Ahead of the board, which has its own use for the arrows once a child has touched it.
  useListener(window, "keydown", onKey, true);
}
