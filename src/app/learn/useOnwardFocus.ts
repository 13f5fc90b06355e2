import { useLayoutEffect } from "preact/hooks";

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });

/** When the pressed button leaves with its sentence, the keyboard goes on at the next thing to do. */
export function useOnwardFocus(turn: number): void {
  useLayoutEffect(() => {
    if (!byKeyboard) return;
    const answer = document.querySelector<HTMLElement>(".stage-controls .answer");
    const focused = document.activeElement;
    if (focused === document.body || (answer && focused?.matches("[data-peg]")))
      (answer ?? document.querySelector<HTMLElement>(".playable [data-peg], .palette button"))?.focus({
        preventScroll: true,
      });
  }, [turn]);
}
