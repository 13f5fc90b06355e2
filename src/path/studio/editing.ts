// What a child's drags and taps do to a card.
import { type Card, type Copy, fitCopy, MOST_COPIES } from "./card.ts";
import { copy } from "./samples.ts";

/** Where a tap puts each new copy, so that taps alone make something worth growing. */
const USUAL: Readonly<Record<Card["shape"], readonly Copy[]>> = {
  stem: [
    copy(0, 100, 30, 70),
    copy(0, 100, -30, 70),
    copy(0, 100, 0, 60),
    copy(0, 50, 60, 40),
    copy(0, 50, -60, 40),
    copy(0, 0, -180, 40),
  ],
  dot: [
    copy(0, 100, 0, 45),
    copy(-50, 50, 90, 45),
    copy(50, 50, -90, 45),
    copy(0, 0, -180, 45),
    copy(-35, 85, 45, 25),
    copy(35, 85, -45, 25),
  ],
  square: [
    copy(-25, 125, 45, 70),
    copy(25, 125, -45, 70),
    copy(-50, 50, 90, 35),
    copy(50, 50, -90, 35),
    copy(0, 0, -180, 35),
    copy(0, 25, 0, 50),
  ],
  triangle: [
    copy(-29, 0, 0, 50),
    copy(29, 0, 0, 50),
    copy(0, 50, 0, 50),
    copy(-29, 50, 60, 35),
    copy(29, 50, -60, 35),
    copy(0, 0, -180, 35),
  ],
};

/** A finger that comes this near to a place, a turn or a size means it. */
const [NEAR, NEAR_TURN, NEAR_SIZE] = [14, 10, 7];
const [TURN_STEP, SIZE_STEP] = [15, 10];

const standsNear = (one: Copy, other: Pick<Copy, "x" | "y">): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y) <= NEAR;

const isLike = (one: Copy, other: Copy): boolean =>
  standsNear(one, other) &&
  Math.abs(one.turn - other.turn) <= NEAR_TURN &&
  Math.abs(one.size - other.size) <= NEAR_SIZE;

/** The target's copies that the card lacks, and the places of the card's that the target does not have. */
export function differences({ copies }: Card, target: Card): { missing: Copy[]; odd: number[] } {
  const missing = [...target.copies];
  const odd = copies.flatMap((own, place) => {
    const at = missing.findIndex((wanted) => isLike(own, wanted));
    return missing.splice(at, Number(at >= 0)).length > 0 ? [] : [place];
  });
  return { missing, odd };
}

export function matches(card: Card, target: Card): boolean {
  const { missing, odd } = differences(card, target);
  return missing.length + odd.length === 0;
}

/** The next copy to add: the one that the target wants nearest to `at`, or else a usual one. */
export function newCopy(card: Card, target?: Card, at?: Pick<Copy, "x" | "y">): Copy | undefined {
  if (card.copies.length >= MOST_COPIES) return undefined;
  const away = ({ x, y, turn, size }: Copy): number => {
    const radians = (turn * Math.PI) / 180;
    return at
      ? Math.hypot(x - (Math.sin(radians) * size) / 2 - at.x, y + (Math.cos(radians) * size) / 2 - at.y)
      : 0;
  };
  const [wanted] = target
    ? differences(card, target).missing.sort((one, other) => away(one) - away(other))
    : [];
  const usual = differences(card, { ...card, copies: USUAL[card.shape] }).missing[0] ?? copy(0, 100, 0, 50);
  return wanted ?? (at ? snapped({ ...usual, ...at }, card) : usual);
}

/** A foot holds on to the shape's landmarks, and a copy that is nearly the target's becomes that. */
export function snapped(given: Copy, { shape }: Card, target?: Card): Copy {
  const own = fitCopy(given);
  const landmarks = [...(target?.copies ?? []), ...USUAL[shape], copy(0, 0, 0, 0)];
  const { x, y } = landmarks.find((one) => standsNear(own, one)) ?? own;
  const near = { x, y, turn: 5 * Math.round(own.turn / 5), size: own.size };
  return target?.copies.find((wanted) => isLike(near, wanted)) ?? fitCopy(near);
}

/** With no copy, the one at that place is taken off. */
export const withCopy = (card: Card, place: number, changed?: Copy): Card => ({
  ...card,
  copies: [
    ...card.copies.slice(0, place),
    ...(changed ? [fitCopy(changed)] : []),
    ...card.copies.slice(place + 1),
  ],
});

/** Copies that stand where a tap put them move to the new shape's own places. */
export function withShape(card: Card, shape: Card["shape"]): Card {
  const moved = (own: Copy): Copy =>
    USUAL[shape][USUAL[card.shape].findIndex((usual) => isLike(own, usual))] ?? own;
  return { ...card, shape, copies: card.copies.map(moved) };
}

export interface Edit {
  readonly tool: "add" | "remove" | "left" | "right" | "larger" | "smaller";
  readonly place: number;
  /** As it is afterwards. */
  readonly card: Card;
}

/** The next thing to do on the way to a target. Undefined once the card is like it. */
export function nextEdit(card: Card, target: Card): Edit | undefined {
  const { missing, odd } = differences(card, target);
  const [place = card.copies.length] = odd;
  const own = card.copies[place];
  const wanted = (own && missing.find((one) => standsNear(own, one))) ?? missing[0];
  if (!own) return wanted && { tool: "add", place, card: withCopy(card, place, wanted) };
  if (!wanted || !standsNear(own, wanted)) return { tool: "remove", place, card: withCopy(card, place) };
  const isTurned = Math.abs(wanted.turn - own.turn) > NEAR_TURN;
  const tool = isTurned
    ? wanted.turn > own.turn
      ? "left"
      : "right"
    : wanted.size > own.size
      ? "larger"
      : "smaller";
  return { tool, place, card: withCopy(card, place, nudged(own, tool, target)) };
}

/** One press of a button that turns or sizes. */
export function nudged(own: Copy, tool: "left" | "right" | "larger" | "smaller", target?: Card): Copy {
  const [turn, size] = {
    left: [TURN_STEP, 0],
    right: [-TURN_STEP, 0],
    larger: [0, SIZE_STEP],
    smaller: [0, -SIZE_STEP],
  }[tool] as [number, number];
  const next = fitCopy({ ...own, turn: own.turn + turn, size: own.size + size });
  return target?.copies.find((wanted) => isLike(next, wanted)) ?? next;
}
