const [WITHIN_MS, WITHIN_PX] = [450, 32];
const CONTROLS = "button, a, summary, label";

/** What a tap on it would mean. A screen whose buttons stay while their question changes says so in `data-turn`. */
function meaningOf(target: EventTarget | null): string {
  const control = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
  return `${control?.textContent} ${control?.title} ${control?.closest("[data-turn]")?.getAttribute("data-turn")}`;
}

/**
 * The second tap of a double tap counts only for what the first one was aimed at, so Undo twice is two undos,
 * and what has just appeared under the finger is not pressed unseen. Such a tap's `pointerup` is default-prevented.
 */
export function guardDoubleTaps(): void {
  let last: { at: PointerEvent; meaning: string } | undefined;
  let [clicks, stray] = [0, false];
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, true);

  listen("mousedown", ({ detail }) => {
    clicks = detail;
  });
  listen("pointerup", (event) => {
    const isSecond =
      last &&
      (event.pointerType !== "mouse" || clicks > 1) &&
      event.timeStamp - last.at.timeStamp < WITHIN_MS &&
      Math.hypot(event.clientX - last.at.clientX, event.clientY - last.at.clientY) < WITHIN_PX;
    stray =
      last !== undefined &&
      isSecond === true &&
      meaningOf(document.elementFromPoint(last.at.clientX, last.at.clientY)) !== last.meaning;
    if (stray) event.preventDefault();
    else last = { at: event, meaning: meaningOf(event.target) };
  });
  listen("click", (event) => {
    if (!stray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
