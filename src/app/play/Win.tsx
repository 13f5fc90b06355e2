import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Game, isUnderWay } from "../../game/game.ts";
import { starsFor } from "../../game/records.ts";
import { PLAY_DISKS } from "../../game/sizes.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { useText } from "../../ui/preferences.ts";
import { go } from "../links/address.ts";
import { openSize } from "./open.ts";
import { playText } from "./text.ts";

export function ReviewButton({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  return (
    <Button onPress={() => go("play", { ...puzzleParams(puzzle), view: "review" })}>
      {useText(playText).review}
    </Button>
  );
}

export function Win({ game, onAgain }: { readonly game: Game; readonly onAgain: () => void }): JSX.Element {
  const text = useText(playText);
  const stars = starsFor(game);
  const next = game.puzzle.from.length + 1;
  const card = useRef<HTMLDivElement>(null);
  // The card takes the focus, not its button, so that a last Enter too many does not skip the stars.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  return (
    <>
      {stars > 0 && <Confetti />}
      <div ref={card} class="card win" tabIndex={-1}>
        {stars > 0 && (
          <div class="stars" role="img" aria-label={text.stars(stars)}>
            {[1, 2, 3].map((star) => (
              <Star key={star} class={star <= stars ? "earned" : ""} />
            ))}
          </div>
        )}
        <h2>{text.praise[stars]}</h2>
        <div class="row wrap">
          <ReviewButton puzzle={game.puzzle} />
          {stars > 0 && next <= PLAY_DISKS.max ? (
            <Button primary onPress={() => openSize(next, isUnderWay)}>
              {text.nextSize(next)}
            </Button>
          ) : (
            <Button primary onPress={onAgain}>
              {text.again}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
