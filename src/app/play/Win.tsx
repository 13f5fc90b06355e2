import "./win.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Game, isSolved, isUnderWay } from "../../game/game.ts";
import { starsFor } from "../../game/records.ts";
import type { Solver } from "../../puzzle/solvers/solver.ts";

import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { useText } from "../../ui/preferences.ts";
import { Stars } from "../../ui/Stars.tsx";
import { laterText } from "./later-text.ts";
import { openSize } from "./open.ts";

interface Props {
  readonly game: Game;
  readonly solver: Solver;
  readonly onAgain: () => void;
}

/** It stands by for the last few moves, so that its code is there by the last. */
export const Win = (props: Props): JSX.Element | null =>
  isSolved(props.game) ? <WinCard {...props} /> : null;

function WinCard({ game, solver, onAgain }: Props): JSX.Element {
  const text = useText(laterText);
  const stars = starsFor(game, solver);
  const next = game.puzzle.from.length + 1;
  const card = useRef<HTMLDivElement>(null);
  // The card takes the focus, not its button, so that a last Enter too many does not skip the stars.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  return (
    <>
      {stars > 0 && <Confetti />}
      <div ref={card} class="card win" tabIndex={-1}>
        {stars > 0 && <Stars stars={stars} />}
        <h2>{text.praise[stars]}</h2>
        {stars > 0 && next <= solver.rules.playable ? (
          <Button primary onPress={() => openSize(next, solver.rules, isUnderWay)}>
            {text.nextSize(next)}
          </Button>
        ) : (
          <Button primary onPress={onAgain}>
            {text.again}
          </Button>
        )}
      </div>
    </>
  );
}
