import type { JSX } from "preact";
import type { PegKeys } from "../../../board/keys.ts";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { isSolved } from "../../../game/game.ts";
import { isBeaten, isBusy, isRacing, raceTime, type Side } from "../../../game/race.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { CLASSIC } from "../../../puzzle/rule-sets.ts";
import { Confetti } from "../../../ui/Confetti.tsx";
import { useText } from "../../../ui/preferences.ts";
import { Timer } from "../../../ui/Timer.tsx";
import { GameBoard, GameMessage } from "../../../views/game-table/parts.tsx";
import { tableText } from "../../../views/game-table/text.ts";
import { useGameTable } from "../../../views/game-table/useGameTable.ts";
import { sound } from "../../sound.ts";
import { raceText, seconds } from "./text.ts";
import type { TimedRace } from "./useRace.ts";

/** A key for each peg, side by side under one hand. */
const keysFor = (side: Side, pegs: number): PegKeys => [
  ...(side === 0 ? "asdf".slice(0, pegs) : "hjkl".slice(-pegs)),
];
const LONGEST_NAME = 40;

interface Props extends TimedRace {
  readonly side: Side;
  readonly name: string;
  readonly onName: (name: string) => void;
}

export function RaceLane({ race, send, side, name, onName }: Props): JSX.Element {
  const text = useText(raceText);
  const { moves } = useText(puzzleText);
  const goalWord = useText(tableText).goal;
  const { game, illegal, time } = race.lanes[side];
  const playing = isRacing(race, side);
  const { pegs } = game.puzzle.rules ?? CLASSIC;
  const own = keysFor(side, pegs.length);
  const table = useGameTable({
    game,
    keys: own,
    closed: !playing,

    onChange(next) {
      sound(isSolved(next) ? "win" : "move");
      send({ type: "move", side, game: next });
    },
    onRefuse({ code }) {
      sound("wrong");
      // A hand that reaches for an empty peg has broken no rule.
      send({ type: code === "empty-peg" ? "reach" : "foul", side });
    },
  });
  const laneName = text.lanes[side] as string;
  const { goal } = table.board;
  const keys = (goal ? text.goal(goal) : "") + text.keys(own.join("\u00a0").toUpperCase());

  function sentence(): string {
    if (time !== undefined) return text.places[isBeaten(race, side) ? 1 : 0] as string;
    return race.phase === "over" && game.cursor + illegal > 0 ? text.stopped : keys;
  }

  return (
    <section class="card lane" aria-label={laneName}>
      <div class="lane-top">
        <input
          class="field"
          aria-label={text.name(laneName)}
          placeholder={text.name(laneName)}
          maxLength={LONGEST_NAME}
          value={name}
          // A focused field would swallow the race's keys.
          disabled={isBusy(race)}
          onInput={(event) => onName(event.currentTarget.value)}
        />
        <div class="row spread">
          <span class="lane-time">
            {race.phase === "over" && time === undefined ? (
              <span class="timer">–</span>
            ) : (
              <>
                <Timer
                  running={playing}
                  elapsed={() => time ?? raceTime(race, performance.now())}
                  format={seconds}
                />{" "}
                {text.second}
              </>
            )}
          </span>
          <div class="tallies">
            <span data-moves={game.cursor}>{moves(game.cursor)}</span>
            <span class="muted">{text.illegal(illegal)}</span>
          </div>
        </div>
      </div>
      {table.goalPicture && (
        <div class="row lane-goal muted">
          <span aria-hidden="true">{goalWord}</span>
          <MiniBoard position={table.goalPicture} pegs={pegs} label={goalWord} />
        </div>
      )}
      <div class="stage-board">
        <GameBoard table={table} />
        {time !== undefined && <Confetti />}
      </div>
      {/* A lane is too narrow for the picture beside the sentence. */}
      <GameMessage table={{ ...table, goalPicture: undefined }} text={sentence()} />
    </section>
  );
}
