import { type Hop, PEGS, type Peg } from "../puzzle/position.ts";
import { pegAt } from "./geometry.ts";

interface Press {
  readonly id: number;
  readonly peg: Peg;
  readonly canDrag: boolean;
  /** Its peg's disk was already in hand, so a mere tap puts it down. */
  readonly wasHeld: boolean;
  /** It has been outside its column, so its release is a drop and not a tap. */
  readonly left: boolean;
}

/** What the player is doing to the board. It is no part of the game: undo does not restore it. */
export interface Hand {
  readonly held?: Peg;
  /** `x` is a fraction of the board's width. */
  readonly drag?: { readonly id: number; readonly x: number };
  readonly presses: readonly Press[];
}

export type Gesture =
  | { readonly type: "tap"; readonly peg: Peg }
  | { readonly type: "down"; readonly id: number; readonly peg: Peg; readonly canDrag: boolean }
  | { readonly type: "move"; readonly id: number; readonly x: number }
  | { readonly type: "up"; readonly id: number; readonly x: number; readonly onBoard: boolean }
  | { readonly type: "cancel"; readonly id: number }
  | { readonly type: "put-down" };

export interface Outcome {
  readonly hand: Hand;
  /** The move asked for. Whether it is legal is not the board's business. */
  readonly hop?: Hop;
  /** The player reached for a disk on this empty peg. */
  readonly empty?: Peg;
  /** A drag has ended that lifted nothing. */
  readonly isStray?: boolean;
}

export const EMPTY_HAND: Hand = { presses: [] };

export function react(hand: Hand, gesture: Gesture, hasDisk: (peg: Peg) => boolean, pegs = PEGS): Outcome {
  if (gesture.type === "tap") return tap(hand, gesture.peg, hasDisk);
  if (gesture.type === "put-down") return { hand: EMPTY_HAND };

  const others = hand.presses.filter(({ id }) => id !== gesture.id);
  if (gesture.type === "down") {
    const { id, peg, canDrag } = gesture;
    const press = { id, peg, canDrag, wasHeld: hand.held === peg, left: false };
    return { hand: { ...hand, presses: [...others, press] } };
  }

  const press = hand.presses.find(({ id }) => id === gesture.id);
  if (!press) return { hand };
  const dragging = hand.drag?.id === press.id;
  if (gesture.type === "move") {
    const left = press.left || pegAt(gesture.x, pegs) !== press.peg;
    // With another disk in hand, a wobbly tap on a peg must place that disk and not pick up this one.
    const meant = left || hand.held === undefined || hand.held === press.peg;
    if (!dragging && (hand.drag || !press.canDrag || !meant || !hasDisk(press.peg))) return { hand };
    return {
      hand: {
        held: press.peg,
        drag: { id: press.id, x: gesture.x },
        presses: [...others, { ...press, left }],
      },
    };
  }

  const released: Hand = dragging ? { presses: others } : { ...hand, presses: others };
  if (gesture.type === "cancel" || !gesture.onBoard) return { hand: released, isStray: !hand.drag };
  const peg = pegAt(gesture.x, pegs);
  if (!dragging)
    return peg === press.peg && !hand.drag
      ? tap(released, peg, hasDisk)
      : { hand: released, isStray: !hand.drag };
  if (peg !== press.peg) return { hand: released, hop: { from: press.peg, to: peg } };
  return { hand: press.left || press.wasHeld ? released : { ...released, held: peg } };
}

function tap({ held, presses, drag }: Hand, peg: Peg, hasDisk: (peg: Peg) => boolean): Outcome {
  const hand = { presses: presses.filter(({ id }) => id !== drag?.id) };
  if (held === undefined) return hasDisk(peg) ? { hand: { ...hand, held: peg } } : { hand, empty: peg };
  return held === peg ? { hand } : { hand, hop: { from: held, to: peg } };
}
