import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { disksOn, type Peg, type Position } from "../puzzle/position.ts";
import { CLASSIC, type Rules, restricts } from "../puzzle/rule-sets.ts";
import { classes } from "../ui/classes.ts";
import { Announcement } from "../ui/Message.tsx";
import { usePreferences, useText } from "../ui/preferences.ts";
import { useSize } from "../ui/useSize.ts";
import { Ways } from "./extras-on-demand.ts";
import { type Geometry, geometryFor, pegAt } from "./geometry.ts";
import { type Marks, Scene } from "./Scene.tsx";
import { boardText, type Roles, roleOf } from "./text.ts";
import { type BoardInput, useHand } from "./useHand.ts";

const MOVE_MS = 260;

export interface BoardProps {
  readonly position: Position;
  /** Only to draw: its pegs, and the hops that it allows. */
  readonly rules?: Rules;
  readonly input?: BoardInput;
  readonly goal?: Peg;
  /** The position that is to be reached. */
  readonly aim?: Position;
  /** Labels the pegs source, spare and goal. Null keeps the labels' room while there are none. */
  readonly roles?: Roles | null;
  readonly marks?: Marks;
  /** Disks 1 to this number are picked up as one piece. */
  readonly carry?: number;
  /** Room above the pegs, in disks, where a bundle may be carried later. */
  readonly headroom?: number;
  readonly motionMs?: number;
}

/** Draws a position and reports what the player tries. It enforces no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { position, input, roles, carry = 1, headroom = carry, rules = CLASSIC } = props;
  const { pegs } = rules;
  const hasWays = restricts(rules);
  const text = useText(boardText);
  const { reduceMotion } = usePreferences();
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(stage);
  const disks = position.length;
  const geometry = useMemo(
    () => geometryFor(width, height, disks, headroom, pegs),
    [width, height, disks, headroom, pegs],
  );
  const { hand, onPointerDown, onClick, onKeyDown } = useHand(root, pegs, input?.position ?? position, input);

  const pile = hand.held ? disksOn(position, hand.held) : [];
  const carried = pile.filter((disk, index) => index === 0 || disk <= carry);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset does not pass its height on to what it holds
    <div
      role="group"
      ref={root}
      class={classes(
        "board",
        input && "playable",
        roles !== undefined && "with-roles",
        hasWays && "with-ways",
      )}
      aria-label={text.board}
      data-board=""
      data-position={position}
      data-goal={props.aim}
      data-held={hand.held}
      onKeyDown={onKeyDown}
    >
      <div ref={stage} class="scene">
        {width > 0 && (
          <Scene
            geometry={geometry}
            position={position}
            marks={props.marks ?? {}}
            carried={carried}
            dragX={hand.drag?.x}
            motionMs={reduceMotion || hand.drag ? 0 : (props.motionMs ?? MOVE_MS)}
          />
        )}
      </div>
      {hasWays && <Ways rules={rules} />}
      {pegs.map((peg) => {
        const stack = disksOn(position, peg);
        return (
          <button
            key={peg}
            type="button"
            class={classes(
              "peg",
              hand.drag && pegAt(hand.drag.x, pegs) === peg && "aimed",
              // While the pegs have roles, the badge must not contradict them.
              (roles?.to ?? props.goal) === peg && "goal",
            )}
            data-peg={peg}
            tabIndex={input ? 0 : -1}
            aria-label={`${text.peg(peg, stack.length, stack[0])}${roles ? ` (${text.roles[roleOf(peg, roles)]})` : ""}`}
            aria-pressed={input ? hand.held === peg : undefined}
            onPointerDown={(event) => onPointerDown(event, peg)}
            onClick={(event) => onClick(event, peg)}
            // The tap is done by now; the mouse events that would follow it only delay the paint.
            onTouchEnd={(event) => input && event.cancelable && event.preventDefault()}
            onContextMenu={(event) => input && event.preventDefault()}
          >
            {input && stack.length > 0 && (
              <span class="grip" style={gripBox(geometry, stack.length, hand.held === peg)} />
            )}
            <span class="letter">{peg}</span>
            {roles !== undefined && <span class="role">{roles && text.roles[roleOf(peg, roles)]}</span>}
          </button>
        );
      })}
      {input && <Announcement text={carried.length === 1 ? text.lifted(carried[0] as number) : ""} />}
    </div>
  );
}

/** The part of a column where a finger takes a disk: the pile with a little to spare, and what is lifted. */
function gripBox(
  { floor, cruise, diskHeight, headroom }: Geometry,
  disks: number,
  held: boolean,
): { top: string; height: string } {
  const top = (held ? cruise - headroom * diskHeight : floor - disks * diskHeight) - 20;
  return { top: `${top}px`, height: `${floor - top + 8}px` };
}
