import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Card, type Copy, fitCopy } from "../../path/studio/card.ts";
import { differences, snapped } from "../../path/studio/editing.ts";
import { useText } from "../../ui/preferences.ts";
import { CardEdge, depthShown, OwnShape, placing, TABLE } from "./pictures.tsx";
import { studioText } from "./text.ts";

export type Point = Pick<Copy, "x" | "y">;

/** Where a pointer is on the table. */
export function pointOn(pad: SVGSVGElement, { clientX, clientY }: PointerEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM()?.inverse());
  return { x, y: -y };
}

/** In the table's units. */
const [SLACK, KEY_STEP, KNOB] = [5, 15, 1.06];
const KEYS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const knobOf = ({ x, y, turn, size }: Copy): Point => ({
  x: x - Math.sin((turn * Math.PI) / 180) * size * KNOB,
  y: y + Math.cos((turn * Math.PI) / 180) * size * KNOB,
});

interface Props {
  readonly pad: RefObject<SVGSVGElement | null>;
  readonly card: Card;
  /** Its copies that the card lacks are shown dashed. */
  readonly target?: Card;
  readonly chosen: number | undefined;
  readonly onChoose: (place: number) => void;
  /** While a copy is dragged. With no copy, the drag has been given up. */
  readonly onDrag: (place: number, copy: Copy | undefined) => void;
  readonly onPut: (place: number, copy: Copy) => void;
  /** A tap beside every copy. */
  readonly onTap: (point: Point) => void;
}

/** The card with its copies. A copy is moved by its body, and is turned and sized by its knob. */
export function CardPad({ pad, card, target, chosen, onChoose, onDrag, onPut, onTap }: Props): JSX.Element {
  const text = useText(studioText);
  const held = useRef<
    { id: number; place?: number; byKnob?: boolean; from: Point; copy?: Copy; hasMoved?: boolean } | undefined
  >(undefined);

  function take(event: PointerEvent, place?: number, byKnob?: boolean): void {
    const table = pad.current as SVGSVGElement;
    event.stopPropagation();
    if (held.current || event.button !== 0) return;
    table.setPointerCapture(event.pointerId);
    held.current = {
      id: event.pointerId,
      place,
      byKnob,
      from: pointOn(table, event),
      copy: card.copies[place ?? -1],
    };
    if (place !== undefined) onChoose(place);
  }

  function track(event: PointerEvent): void {
    const hand = held.current;
    if (hand?.id !== event.pointerId) return;
    const { place, copy, from } = hand;
    const to = pointOn(pad.current as SVGSVGElement, event);
    hand.hasMoved ||= Math.hypot(to.x - from.x, to.y - from.y) > SLACK;
    if (event.type !== "pointermove") held.current = undefined;
    if (!copy || place === undefined) return void (event.type === "pointerup" && onTap(to));
    const [dx, dy] = [to.x - copy.x, to.y - copy.y];
    const wanted = hand.byKnob
      ? { ...copy, turn: (Math.atan2(-dx, dy) * 180) / Math.PI, size: Math.hypot(dx, dy) / KNOB }
      : { ...copy, x: copy.x + to.x - from.x, y: copy.y + to.y - from.y };
    if (!hand.hasMoved || event.type === "pointercancel") onDrag(place, undefined);
    else (event.type === "pointerup" ? onPut : onDrag)(place, snapped(wanted, card, target));
  }

  function onKey(event: KeyboardEvent, place: number, copy: Copy): void {
    const way = KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    onPut(place, fitCopy({ ...copy, x: copy.x + way.x * KEY_STEP, y: copy.y + way.y * KEY_STEP }));
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is a picture whose parts can be moved
    <svg
      ref={pad}
      class="card-pad"
      viewBox={TABLE}
      role="group"
      aria-label={text.card}
      onPointerDown={take}
      onPointerMove={track}
      onPointerUp={track}
      onPointerCancel={track}
    >
      <g transform="scale(1 -1)">
        <OwnShape card={card} />
        {(target ? differences(card, target).missing : []).map((copy, at) => (
          <g key={at} class="wanted" transform={placing(copy)}>
            <CardEdge card={card} />
          </g>
        ))}
        {card.copies.map((copy, place) => (
          // biome-ignore lint/a11y/useSemanticElements: a picture can hold no button
          <g
            key={place}
            class="copy"
            transform={placing(copy)}
            role="button"
            tabindex={0}
            aria-label={text.copy(place + 1)}
            aria-pressed={place === chosen}
            data-copy={[copy.x, copy.y, copy.turn, copy.size].join(" ")}
            onFocus={() => onChoose(place)}
            onKeyDown={(event) => onKey(event, place, copy)}
            onPointerDown={(event) => take(event, place)}
          >
            <CardEdge card={card} />
            <OwnShape card={card} depth={depthShown(card, true)} />
          </g>
        ))}
        {card.copies.map(knobOf).map(({ x, y }, place) => (
          <circle
            key={place}
            class={place === chosen ? "knob chosen" : "knob"}
            cx={x}
            cy={y}
            r={8}
            onPointerDown={(event) => take(event, place, true)}
          />
        ))}
      </g>
    </svg>
  );
}
