import {
  type IconNode,
  Maximize2,
  Minimize2,
  Paintbrush,
  Plus,
  RotateCcw,
  RotateCw,
  Shapes,
  Snowflake,
  Trash2,
} from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Card, COLOURS, type Copy, MOST_COPIES, SHAPES, type Tool } from "../../path/studio/card.ts";
import { type Edit, newCopy, nudged, snapped, withCopy, withShape } from "../../path/studio/editing.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { Throttled } from "../../ui/Throttled.tsx";
import { DrawingPane } from "../../views/drawing/DrawingPane.tsx";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { CardPad, type Point, pointOn } from "./CardPad.tsx";
import { type Growing, GrowthCards, useGrowth } from "./Growth.tsx";
import { Grown, lighter } from "./pictures.tsx";
import { studioText } from "./text.ts";

interface Desk extends Growing {
  readonly card: Card;
  /** The card as it would be if the drag under way ended now. */
  readonly draft: Card | undefined;
  readonly setDraft: (card: Card | undefined) => void;
  readonly onChange: (card: Card) => void;
}

/** The picture follows every change at once. One that `waits` shows only its first copies until it is told to grow. */
export function useDesk(card: Card, onChange: (card: Card) => void, waits = false): Desk {
  const [draft, setDraft] = useState<Card | undefined>(undefined);
  const shown = draft ? lighter(draft) : card;
  return {
    ...useGrowth(
      waits
        ? {
            ...shown,
            depth: 2 + (shown.shape === "stem" ? Number(shown.copies.length === 0) : shown.depth % 2),
          }
        : shown,
      "whole",
    ),
    card,
    draft,
    setDraft,
    onChange,
  };
}

interface Props {
  readonly desk: Desk;
  readonly target?: Card;
  readonly tools: readonly Tool[];
  readonly hand?: Pick<Edit, "tool" | "place">;
  /** The card can be changed no more. */
  readonly isLocked?: boolean;
  /** Buttons beside the picture. */
  readonly beside: ComponentChildren;
}

const NUDGES = { left: RotateCcw, right: RotateCw, smaller: Minimize2, larger: Maximize2 } as const;

/** What the card grows into, the card, and the tools. While its growth is stepped through, the open cards take the card's place. */
export function CardDesk({ desk, target, tools, hand, isLocked, beside }: Props): JSX.Element {
  const text = useText(studioText);
  const { card, draft, setDraft, drawing, player, view } = desk;
  const pad = useRef<SVGSVGElement>(null);
  const [picked, choose] = useState<number | undefined>(undefined);
  const { length } = card.copies;
  const chosen =
    length === 0
      ? undefined
      : Math.min(hand && hand.tool !== "add" ? hand.place : (picked ?? length), length - 1);
  const copy = card.copies[chosen ?? -1];
  const isStepping = player.cursor < player.length;

  function change(next: Card): void {
    setDraft(undefined);
    if (!isLocked) desk.onChange(next);
  }
  function put(place: number, next: Copy | undefined): void {
    choose(place);
    change(withCopy(card, place, next));
  }
  const add = (at?: Point): void => put(length, newCopy(card, target, at));

  // A new copy is dragged from its button onto the card, or is put there by a tap.
  const wasDragged = useRef(false);
  function carry(event: PointerEvent): void {
    const [button, table] = [event.currentTarget as Element, pad.current];
    if (event.type === "pointerdown") {
      wasDragged.current = false;
      button.setPointerCapture(event.pointerId);
      return;
    }
    if (!table || !button.hasPointerCapture(event.pointerId)) return;
    const { left, right, top, bottom } = table.getBoundingClientRect();
    const isOver =
      event.clientX > left && event.clientX < right && event.clientY > top && event.clientY < bottom;
    wasDragged.current ||= isOver;
    const at = isOver && event.type !== "pointercancel" ? pointOn(table, event) : undefined;
    if (at && event.type === "pointerup") add(at);
    else
      setDraft(
        at && event.type === "pointermove" ? withCopy(card, length, newCopy(card, target, at)) : undefined,
      );
  }

  const tool = (
    name: keyof typeof text.tools,
    icon: IconNode,
    onPress: () => void,
    more = {},
  ): JSX.Element => (
    <Pointing key={name} when={hand?.tool === name}>
      <Button icon={icon} label={text.tools[name]} disabled={isLocked} onPress={onPress} {...more}>
        <small>{text.words[name]}</small>
      </Button>
    </Pointing>
  );
  const onCopy = { disabled: isLocked || !copy };
  const nextShape = SHAPES[(SHAPES.indexOf(card.shape) + 1) % SHAPES.length] ?? "stem";

  return (
    <div class="card-desk">
      <div class="growing">
        <DrawingPane drawing={drawing} view={view} tool={beside} isPlain={true} isWhole={!isStepping} />
        {target && !isLocked && (
          <figure class="bubble" aria-label={text.goal}>
            <Grown card={target} />
          </figure>
        )}
      </div>
      <div class="making">
        {isStepping ? (
          <Throttled racing={view.racing}>
            <GrowthCards card={card} now={view.now} />
          </Throttled>
        ) : (
          <>
            <CardPad
              pad={pad}
              card={draft ?? card}
              target={target}
              chosen={chosen}
              onChoose={choose}
              onDrag={(place, dragged) => setDraft(dragged && withCopy(card, place, dragged))}
              onPut={put}
              onTap={(at) =>
                copy && chosen !== undefined && !target
                  ? put(chosen, snapped({ ...copy, ...at }, card))
                  : add(at)
              }
            />
            <div class="card-tools">
              <Pointing when={hand?.tool === "add"}>
                <button
                  type="button"
                  class="button add-copy"
                  aria-label={text.tools.add}
                  title={text.tools.add}
                  aria-disabled={isLocked || length >= MOST_COPIES || undefined}
                  onPointerDown={carry}
                  onPointerMove={carry}
                  onPointerUp={carry}
                  onPointerCancel={carry}
                  onClick={({ detail }) => (detail === 0 || !wasDragged.current) && add()}
                >
                  <Icon of={Plus} />
                  <small>{text.words.add}</small>
                </button>
              </Pointing>
              {tool("remove", Trash2, () => put(chosen ?? 0, undefined), onCopy)}
              {(Object.keys(NUDGES) as (keyof typeof NUDGES)[]).map((name) =>
                tool(name, NUDGES[name], () => copy && put(chosen ?? 0, nudged(copy, name, target)), onCopy),
              )}
              {tools.includes("colour") &&
                tool("colour", Paintbrush, () =>
                  change({ ...card, colour: (card.colour + 1) % COLOURS.length }),
                )}
              {tools.includes("shape") && tool("shape", Shapes, () => change(withShape(card, nextShape)))}
              {tools.includes("star") &&
                tool("star", Snowflake, () => change({ ...card, isStar: !card.isStar }), {
                  pressed: card.isStar,
                })}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
