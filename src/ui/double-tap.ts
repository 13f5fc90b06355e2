const [WITHIN_MS, WITHIN_PX] = [450, 32];
const CONTROLS = "button, a, summary, label";

interface Tap {
  readonly at: PointerEvent;
  readonly control: Element | undefined;
  readonly meaning: string;
}

/** A screen whose buttons stay while their question changes says so in `data-turn`. */
function tapOf(at: PointerEvent, target: Element | null): Tap {
  const control = target?.closest(CONTROLS) ?? undefined;
  const turn = control?.closest("[data-turn]")?.getAttribute("data-turn");
  return { at, control, meaning: `${control?.textContent} ${control?.getAttribute("title")} ${turn}` };
}

/**
 * The second tap of a double tap counts only for what the first one was aimed at, so Undo twice is two undos,
 * and what has just appeared under the finger is not pressed unseen. Such a tap's `pointerup` is default-prevented.
 */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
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
    // What lies under the first tap by now.
    const there =
      last && isSecond && tapOf(last.at, document.elementFromPoint(last.at.clientX, last.at.clientY));
    stray = Boolean(there && (there.control !== last?.control || there.meaning !== last?.meaning));
    if (stray) event.preventDefault();
    else last = tapOf(event, event.target instanceof Element ? event.target : null);
  });
  listen("click", (event) => {
    if (!stray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
