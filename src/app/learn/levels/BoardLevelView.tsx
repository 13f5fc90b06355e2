import { Package, RotateCcw, Undo2, ZoomOut } from "lucide";
import type { JSX } from "preact";
import { Board } from "../../../board/Board.tsx";
import type { Marks } from "../../../board/Scene.tsx";
import { puzzleText } from "../../../i18n/puzzle.ts";
import type { BoardLevel, InstructedId } from "../../../path/levels.ts";
import {
  aimOf,
  fewestFor,
  goalOf,
  inView,
  isBundleAstray,
  isReached,
  isWon,
  nextStep,
} from "../../../path/round.ts";
import { diskSketch } from "../../../path/sketch.ts";
import { bundleIn } from "../../../puzzle/bundle.ts";
import { towerPeg, withDisk } from "../../../puzzle/position.ts";
import { CLASSIC } from "../../../puzzle/rule-sets.ts";
import { clashOf } from "../../../puzzle/rules.ts";
import { fewestMoves } from "../../../puzzle/solvers/shortest.ts";
import { Button } from "../../../ui/Button.tsx";
import { Announcement } from "../../../ui/Message.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { tableText } from "../../../views/game-table/text.ts";
import { elephantArt } from "../../../views/pictures/elephant.tsx";
import { handOver } from "../../../views/pictures/hand.tsx";
import { Pointing } from "../../../views/pictures/Pointing.tsx";
import { SketchPicture } from "../../../views/pictures/SketchPicture.tsx";
import { Sentence } from "../../reading/Sentence.tsx";
import { Words } from "../../reading/Words.tsx";
import { askWhere } from "./asking.tsx";
import { Dots, Goals } from "./Goals.tsx";
import { HelpButton, type LevelProps, LevelStage } from "./LevelStage.tsx";
import { instructions, levelText } from "./text.ts";
import { useRound } from "./useRound.ts";

const MOST_DOTS = 7;

export function BoardLevelView({ level, onAgain }: LevelProps<BoardLevel>): JSX.Element {
  const { lang } = usePreferences();
  const [text, table] = [levelText[lang], tableText[lang]];
  const state = useRound(level);
  const { round, demo, stars, refused, wrapped } = state;
  const [position, aim, goal] = [inView(round), aimOf(round), goalOf(round)];
  const [fewest, bundle] = [fewestFor(level), bundleIn(position)];
  const zoomed = round.goals.length > 1;
  const reached = isReached(round) && !demo.showing;
  const { rules = CLASSIC } = level;
  const { pegs } = rules;
  const alone = level.elephant === "alone";

  const strayed = isBundleAstray(round);
  const step =
    (state.helping || (level.hand && round.moves === 0)) && !demo.showing && !strayed
      ? nextStep(round)
      : undefined;
  const hand = step && Boolean(step.bundle) === Boolean(wrapped) ? step : undefined;
  const marks: Marks = {
    // Where only the elephant has a goal, a ghost of the others would give the answer away.
    ghost: alone ? withDisk(demo.position, goal.disks, goal.to) : aim,
    ghostOf: alone ? goal.disks : undefined,
    bundle: wrapped || demo.showing ? bundle : 0,
    arrow: hand,
    clash: refused && clashOf(refused),
    art: {
      ...(level.elephant && elephantArt(goal.to)),
      over: (geometry) =>
        hand
          ? handOver(geometry, position, wrapped ? hand.to : hand.from, hand.to)
          : wrapped &&
            askWhere(
              geometry,
              position,
              pegs.filter((peg) => peg !== position[0]),
              bundle,
              bundle,
              rules,
            ),
    },
  };

  function sentence(): string {
    if (refused) return puzzleText[lang].illegal(refused);
    if (demo.showing) return text.bundle.movesItself;
    if (stars) return stars === 3 ? text.fewest : round.moves > fewest ? text.fewer(fewest) : text.alone;
    if (wrapped) return text.bundle.where;
    if (strayed) return text.bundle.astray;
    if (zoomed) return reached ? text.bundle.done : text.bundle.inside;
    // Under some rules the shortest way itself passes another peg as a tower.
    const isAstray = round.moves + Number(fewestMoves({ from: position, to: aim, rules })) > fewest;
    if (isAstray && towerPeg(position) && position !== level.from) return text.otherPeg;
    return instructions[lang][level.id as InstructedId];
  }

  return (
    <LevelStage
      level={level}
      onAgain={onAgain}
      stars={stars}
      turn={round.goals.length * 2 + Number(reached)}
      status={
        <Goals
          waiting={round.goals.slice(0, -1)}
          reached={reached}
          progress={
            <div class="tally-line" data-moves={round.moves}>
              {Math.max(fewest, round.moves) <= MOST_DOTS && round.moves <= fewest ? (
                <Dots filled={round.moves} of={fewest} label={text.moves(round.moves, fewest)} />
              ) : (
                <span role="img" aria-label={text.moves(round.moves, fewest)}>
                  <b>{round.moves - Number((state.travel?.length ?? 0n) - demo.cursor)}</b> / {fewest}
                </span>
              )}
            </div>
          }
        >
          <SketchPicture
            sketch={alone ? diskSketch(goal.disks, goal.to, goal.disks) : aim}
            fridge={level.elephant && goal.to}
            pegs={pegs}
            width={200}
          />
        </Goals>
      }
      message={<Sentence text={sentence()} bad={refused !== undefined} />}
      controls={
        <div class="row level-controls">
          <Pointing class="undo" when={strayed && !reached}>
            <Button icon={Undo2} label={table.undo} disabled={!state.undo} onPress={() => state.undo?.()} />
          </Pointing>
          <Button icon={RotateCcw} label={table.restart} onPress={onAgain} />
          {zoomed && reached ? (
            <Pointing when={level.hand === true || state.helping === true}>
              <Button primary class="answer" icon={ZoomOut} onPress={state.zoomOut}>
                <Words>{text.bundle.back}</Words>
              </Button>
            </Pointing>
          ) : (
            level.known !== undefined && (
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
          <HelpButton short={level.known !== undefined} onPress={isWon(round) ? demo.skip : state.help} />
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
          motionMs={demo.showing ? demo.motionMs : undefined}
        />
      </div>
      <Announcement text={step ? (step.bundle ? text.helpBundle : text.helpMove)(step) : ""} />
    </LevelStage>
  );
}
