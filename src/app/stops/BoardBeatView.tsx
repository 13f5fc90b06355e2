import { Package, RotateCcw, Undo2, ZoomOut } from "lucide";
import type { JSX } from "preact";
import { Board } from "../../board/Board.tsx";
import type { Marks } from "../../board/Scene.tsx";
import { puzzleText } from "../../i18n/puzzle.ts";
import { aimOf, fewestFor, goalOf, inView, isReached, nextStep } from "../../path/round.ts";
import { diskSketch, nextLargeMove } from "../../path/sketch.ts";
import type { Beat, BoardBeat } from "../../path/stops.ts";
import { bundleIn } from "../../puzzle/bundle.ts";
import { towerPeg, withDisk } from "../../puzzle/position.ts";
import { CLASSIC } from "../../puzzle/rule-sets.ts";
import { clashOf } from "../../puzzle/rules.ts";
import { Button } from "../../ui/Button.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { FridgeSteps } from "../../views/figures/Fridge.tsx";
import { tableText } from "../../views/game-table/text.ts";
import { elephantArt } from "../../views/pictures/elephant.tsx";
import { handOver } from "../../views/pictures/hand.tsx";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { SketchPicture } from "../../views/pictures/SketchPicture.tsx";
import { Words } from "../reading/Words.tsx";
import { askWhere } from "./asking.tsx";
import { closingOf, fridgeStepOf, instructionAt } from "./board-sentence.ts";
import { Dots, Goals } from "./Goals.tsx";
import { HelpButton } from "./HelpButton.tsx";
import { useHost } from "./host.ts";
import { stopText } from "./text.ts";
import { useRound } from "./useRound.ts";

const MOST_DOTS = 7;

export function BoardBeatView({ beat }: { readonly beat: Beat & BoardBeat }): JSX.Element {
  const { lang } = usePreferences();
  const [text, table] = [stopText[lang], tableText[lang]];
  const { stop, go, phase, send, Frame } = useHost();
  const state = useRound(beat);
  const { round, demo, refused, wrapped, moves, isAstray } = state;
  const [position, aim, goal] = [inView(round), aimOf(round), goalOf(round)];
  const [fewest, bundle] = [fewestFor(beat), bundleIn(position)];
  const zoomed = round.goals.length > 1;
  const reached = isReached(round) && !demo.showing;
  const { rules = CLASSIC, isCarried } = beat;
  const alone = beat.elephant === "alone";
  const hasWrap = beat.known !== undefined && !isCarried;

  const isGuided = beat.hand && (isCarried || round.moves === 0);
  const step = (state.helping || isGuided) && !demo.showing && !isAstray ? nextStep(round) : undefined;
  const hand = step && (isCarried || Boolean(step.bundle) === Boolean(wrapped)) ? step : undefined;
  const others = rules.pegs.filter((peg) => peg !== position[0]);
  const marks: Marks = {
    // Where only the elephant has a goal, a ghost of the others would give the answer away.
    ghost: alone ? withDisk(demo.position, goal.disks, goal.to) : aim,
    ghostOf: alone ? goal.disks : undefined,
    bundle: wrapped || isCarried || demo.showing ? bundle : 0,
    arrow: hand,
    clash: refused && clashOf(refused),
    art: {
      ...(beat.elephant && elephantArt(goal.to)),
      over: (geometry) =>
        hand
          ? handOver(geometry, position, hand.from, hand.to)
          : wrapped && askWhere(geometry, position, others, bundle, bundle, rules),
    },
  };

  function sentence(): string {
    if (refused) return puzzleText[lang].illegal(refused);
    if (wrapped) return text.bundle.where;
    if (isAstray && phase === "asking") return text.bundle.astray;
    if (demo.showing) return text.bundle.movesItself;
    return phase === "asking"
      ? instructionAt(round, stop.id, lang)
      : closingOf(round, stop.id, go.worth, lang);
  }

  // Among mixed disks, the next move of a large one is the goal to think from.
  const nearer = hasWrap && !zoomed && !towerPeg(beat.from) ? nextLargeMove(position, goal.to) : undefined;
  const tally = text.moves(round.moves, fewest);
  const status = isCarried ? (
    <FridgeSteps step={phase === "asking" ? fridgeStepOf(round) : undefined} />
  ) : (
    <Goals
      waiting={nearer ? round.goals : round.goals.slice(0, -1)}
      reached={reached}
      progress={
        <div class="tally-line" data-moves={round.moves}>
          {fewest <= MOST_DOTS && round.moves <= fewest ? (
            <Dots filled={moves} of={fewest} label={tally} />
          ) : (
            <span role="img" aria-label={tally}>
              <b>{moves}</b> / {fewest}
            </span>
          )}
        </div>
      }
    >
      <SketchPicture
        sketch={nearer ?? (alone ? diskSketch(goal.disks, goal.to, goal.disks) : aim)}
        fridge={beat.elephant && goal.to}
        pegs={rules.pegs}
        width={200}
      />
    </Goals>
  );

  return (
    <Frame
      turn={round.goals.length * 2 + Number(reached)}
      status={status}
      sentence={sentence()}
      isBad={refused !== undefined || (isAstray && !wrapped && phase === "asking")}
      isShowing={demo.showing}
      controls={
        <div class="row stop-controls">
          <Pointing class="undo" when={isAstray && !wrapped && !reached}>
            <Button
              icon={Undo2}
              label={table.undo}
              disabled={go.acts.length === 0 || phase !== "asking"}
              onPress={() => send({ type: "undo" })}
            />
          </Pointing>
          <Button icon={RotateCcw} label={table.restart} onPress={() => send({ type: "restart" })} />
          {zoomed && reached ? (
            <Pointing when={beat.hand === true || state.helping === true}>
              <Button primary class="answer" icon={ZoomOut} onPress={() => send({ type: "close" })}>
                <Words>{text.bundle.back}</Words>
              </Button>
            </Pointing>
          ) : (
            hasWrap && (
              <Pointing when={step !== undefined && !hand}>
                <Button
                  primary={!wrapped}
                  pressed={wrapped === true}
                  icon={Package}
                  disabled={bundle < 2 || isReached(round)}
                  onPress={state.toggleWrap}
                >
                  <Words>{text.bundle.wrap}</Words>
                </Button>
              </Pointing>
            )
          )}
          <HelpButton short={hasWrap} onPress={phase === "asking" ? state.help : demo.skip} />
        </div>
      }
    >
      <div key={round.goals.length} class={zoomed ? "zoom in" : "zoom"}>
        <Board
          position={demo.position}
          rules={rules}
          goal={goal.to}
          aim={aim}
          input={state.input}
          marks={marks}
          carry={wrapped || isCarried ? bundle : 1}
          headroom={beat.known === undefined ? 1 : Math.max(1, goal.disks - 1)}
          motionMs={demo.showing ? demo.motionMs : isCarried ? 600 : undefined}
        />
      </div>
      <Announcement text={step ? (step.bundle && hasWrap ? text.helpBundle : text.helpMove)(step) : ""} />
    </Frame>
  );
}
