import type { RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Hop, Peg, Position } from "../puzzle/position.ts";
import { usePreferences } from "../ui/preferences.ts";
import { useListener } from "../ui/useListener.ts";
import { EMPTY_HAND, type Gesture, type Hand, react } from "./gesture.ts";
import { isTaken, type PegKeys, pegForKey } from "./keys.ts";

const DRAG_SLOP_PX = 6;
const DROP_MARGIN_PX = 64;

/** How a board is played. A board without it only shows. */
export interface BoardInput {
  readonly onHop: (hop: Hop) => void;
  readonly onEmpty: (peg: Peg) => void;
  /** A peg was touched or chosen by key, before anything else comes of it. */
  readonly onTouch?: () => void;
  readonly onLift?: (peg: Peg) => void;
  /** The hand empties whenever this value changes. */
  readonly turn?: unknown;
  readonly keys?: PegKeys;
  /** The position that is played, while the board is still showing the way there. */
  readonly position?: Position;
  /** For a question about pegs: only these give their disk, and a tap on any other goes to `onEmpty`. */
  readonly lifts?: readonly Peg[];
  /** A drag began where there is nothing to lift. */
  readonly onStray?: () => void;
}

interface HandControls {
  readonly hand: Hand;
  readonly onPointerDown: (event: PointerEvent, peg: Peg) => void;
  readonly onClick: (event: MouseEvent, peg: Peg) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Turns pointer and key events into gestures. */
export function useHand(
  board: RefObject<HTMLElement | null>,
  pegs: readonly Peg[],
  position: Position,
  input?: BoardInput,
): HandControls {
  const { pageKeys } = usePreferences();
  // A ref, because several events can arrive before the next render.
  const state = useRef({ hand: EMPTY_HAND, starts: new Map<number, number>() }).current;
  const playable = input !== undefined;
  const turn = useMemo(() => {
    // A second finger's tap that is under way still counts; only the disk in hand goes back.
    state.hand = { presses: state.hand.presses.filter(({ id }) => playable && id !== state.hand.drag?.id) };
    return { position };
  }, [position, input?.turn, playable]);
  const [drawn, setDrawn] = useState({ turn, hand: EMPTY_HAND });

  function act(gesture: Gesture): void {
    if (!input) return;
    if (gesture.type === "down" || gesture.type === "tap") input.onTouch?.();
    const before = state.hand;
    const { hand, hop, empty, isStray } = react(
      state.hand,
      gesture,
      (peg) => (input.lifts ?? pegs).includes(peg) && position.includes(peg),
      pegs,
    );
    state.hand = hand;
    if (hand.held !== before.held || hand.drag !== before.drag) setDrawn({ turn, hand });
    if (hand.held && hand.held !== before.held) input.onLift?.(hand.held);
    if (hop) input.onHop(hop);
    if (empty) input.onEmpty(empty);
    if (isStray) input.onStray?.();
  }

  function track(event: PointerEvent): void {
    const id = event.pointerId;
    const start = state.starts.get(id);
    if (start === undefined || !board.current) return;
    // Measured afresh each time: the page may have scrolled or turned since the last event.
    const box = board.current.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width;
    if (event.type === "pointermove") {
      if (state.hand.drag || Math.abs(event.clientX - start) > DRAG_SLOP_PX) act({ type: "move", id, x });
      return;
    }
    state.starts.delete(id);
    if (event.type === "pointercancel" || event.defaultPrevented) act({ type: "cancel", id });
    else act({ type: "up", id, x, onBoard: isNear(event, box) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!input || event.defaultPrevented || isTaken(event)) return;
    const peg = pegForKey(event, pegs, input.keys);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (peg) {
      if (!event.repeat) act({ type: "tap", peg });
    } else if (step && (!input.keys || board.current?.contains(event.target as Node)))
      focusNextPeg(board.current as HTMLElement, step, state.hand.held);
    else if (event.key === "Escape" && state.hand.held) act({ type: "put-down" });
    else return;
    event.preventDefault();
  }

  const page = input ? window : null;
  useListener(page, "pointermove", track);
  useListener(page, "pointerup", track);
  useListener(page, "pointercancel", track);
  useListener(pageKeys ? page : null, "keydown", onKeyDown);

  return {
    hand: drawn.turn === turn ? drawn.hand : EMPTY_HAND,
    onKeyDown,
    onPointerDown(event, peg) {
      if (event.button !== 0) return;
      state.starts.set(event.pointerId, event.clientX);
      // A finger drags only from the disks, which leaves the rest of the board for scrolling.
      const canDrag = event.pointerType === "mouse" || (event.target as Element).matches(".grip");
      act({ type: "down", id: event.pointerId, peg, canDrag });
    },
    // Pointers are handled above; a click that counts no press comes from a key or a screen reader.
    onClick: (event, peg) => event.detail === 0 && act({ type: "tap", peg }),
  };
}

function isNear({ clientX: x, clientY: y }: PointerEvent, box: DOMRect): boolean {
  const inWindow = x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
  return inWindow && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= DROP_MARGIN_PX;
}

function focusNextPeg(board: HTMLElement, step: number, held: Peg | undefined): void {
  const pegs = Array.from(board.querySelectorAll<HTMLElement>("[data-peg]"));
  const focused = pegs.findIndex((peg) => peg.matches(":focus"));
  const from = focused < 0 && held ? pegs.findIndex(({ dataset }) => dataset.peg === held) : focused;
  pegs[from < 0 ? 0 : (from + step + pegs.length) % pegs.length]?.focus();
}
