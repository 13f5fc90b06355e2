import "./call-card.css";
import "./cards.css";
import { Check } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Part, Planned } from "../../trace/planned.ts";
import type { Snapshot } from "../../trace/trace.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/preferences.ts";
import { useSize } from "../../ui/useSize.ts";
import { cardText } from "./text.ts";

/** A picture, and its words for those who cannot see it. */
export interface Face {
  readonly picture: ComponentChildren;
  readonly label: string;
}

export interface Row extends Face {
  readonly opens?: boolean;
  readonly state: "done" | "now" | "later";
}

export interface OpenCard extends Face {
  readonly rows: readonly Row[];
  readonly isDone?: boolean;
}

/** The cards that are open at a step of a planned trace, outermost first. */
export function cardsAt<Own extends Part>(
  { stack, step }: Snapshot,
  faceOf: (part: Own) => Face,
): OpenCard[] {
  return stack.map(({ call }) => ({
    ...faceOf((call as Planned<Own>).part),
    isDone: step === call.last,
    rows: (call.body() as Planned<Own>[]).map(({ part, first, last }) => ({
      ...faceOf(part),
      opens: part.opens,
      state: last < step ? "done" : first <= step ? "now" : "later",
    })),
  }));
}

/** In pixels. Each card is smaller than the one around it by `SHRINK`. */
const [LOWEST_ROW, HIGHEST_ROW, AROUND_ROW, SHRINK] = [30, 150, 10, 0.92];

interface Props {
  readonly cards: readonly OpenCard[];
  /** How many will be open at most, so that none changes its size as others open. */
  readonly deepest: number;
  /** The innermost card is where the run went wrong. */
  readonly isFaulty?: boolean;
}

/** A call is a card, and a call of itself is a smaller card inside it. Where there is no room for all, the outermost are left out. */
export function NestedCards({ cards, deepest, isFaulty }: Props): JSX.Element {
  const text = useText(cardText);
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const room = Math.max(2, Math.min(deepest, Math.floor(height / (LOWEST_ROW + AROUND_ROW / 2))));
  const tallest = Math.min(
    HIGHEST_ROW,
    width / 5,
    ((height - AROUND_ROW * room) * (1 - SHRINK)) / (1 - SHRINK ** room),
  );
  const shown = cards.slice(-room);

  function nested(level: number): JSX.Element | undefined {
    const card = shown[level];
    if (!card) return undefined;
    const isInnermost = level === shown.length - 1;
    return (
      <li
        class={classes(
          "call-card open-card",
          card.isDone && "done",
          isInnermost && isFaulty && "faulty",
          level === 0 && shown.length < cards.length && "within",
        )}
        style={{ "--row": `${Math.max(0, tallest) * SHRINK ** level}px` }}
        aria-current={isInnermost ? "step" : undefined}
        data-card={card.label}
      >
        <div class="card-rows">
          <span
            class="card-title"
            role="img"
            aria-label={`${card.label}: ${text[card.isDone ? "done" : isInnermost ? "now" : "waits"]}`}
          >
            {card.picture}
            {card.isDone && <Icon of={Check} />}
          </span>
          {card.rows.map(({ picture, label, opens, state }, at) => (
            <span
              key={at}
              class={classes("card-row", state, opens && "opens")}
              role="img"
              aria-label={`${label}: ${text[state]}`}
            >
              {picture}
              {state === "done" && <Icon of={Check} />}
            </span>
          ))}
        </div>
        {!isInnermost && <ol>{nested(level + 1)}</ol>}
      </li>
    );
  }

  return (
    <div ref={box} class="nested-cards">
      <ol aria-label={text.cards}>{nested(0)}</ol>
    </div>
  );
}
