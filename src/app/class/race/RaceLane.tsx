import type { JSX } from "preact";
import { Board } from "../../../board/Board.tsx";
import type { PegKeys } from "../../../board/keys.ts";
import { currentPosition } from "../../../game/game.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { towerPeg } from "../../../puzzle/position.ts";
import { Confetti } from "../../../ui/Confetti.tsx";
import { Message } from "../../../ui/Message.tsx";
import { useText } from "../../../ui/preferences.ts";
import { Timer } from "../../../ui/Timer.tsx";
import { raceText } from "./text.ts";
import type { RaceState, Side } from "./useRace.ts";

const KEYS: readonly [PegKeys, PegKeys] = [
  { A: "a", B: "s", C: "d" },
  { A: "j", B: "k", C: "l" },
];
const LONGEST_NAME = 40;

interface Props {
  readonly race: RaceState;
  readonly side: Side;
  readonly name: string;
  readonly onName: (name: string) => void;
}

export function RaceLane({ race, side, name, onName }: Props): JSX.Element {
  const text = useText(raceText);
  const board = useText(puzzleText);
  const { game, illegal, error, time } = race.lanes[side];
  const playing = race.running && time === undefined;
  const laneName = text.lanes[side] as string;
  const goal = towerPeg(game.puzzle.to);
  const beaten = race.lanes.some((other) => (other.time ?? Infinity) < (time ?? 0));
  const keys = text.keys(Object.values(KEYS[side]).join(" ").toUpperCase());

  function sentence(): string {
    if (time !== undefined) return text.places[beaten ? 1 : 0] as string;
    if (race.busy) return error ? board.illegal(error) : keys;
    return game.cursor > 0 ? text.stopped : `${text.ready}${keys}`;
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
          disabled={race.busy}
          onInput={(event) => onName(event.currentTarget.value)}
        />
        <div class="row spread">
          <Timer running={playing} elapsed={() => time ?? race.elapsed()} />
          <div class="tallies">
            <span data-moves={game.cursor}>{board.moves(game.cursor)}</span>
            <span class="muted">{text.illegal(illegal)}</span>
          </div>
        </div>
      </div>
      <div class="stage-board">
        <Board
          position={currentPosition(game)}
          goal={goal}
          marks={{ ghost: goal ? undefined : game.puzzle.to }}
          input={
            playing
              ? { keys: KEYS[side], onHop: (hop) => race.move(side, hop), onEmpty: () => {} }
              : undefined
          }
        />
        {time !== undefined && <Confetti />}
      </div>
      <Message bad={playing && Boolean(error)} text={sentence()} />
    </section>
  );
}
