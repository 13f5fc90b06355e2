import type { JSX } from "preact";
import { puzzleParams } from "../../../puzzle/params.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { fewestMoves } from "../../../puzzle/solvers/shortest.ts";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { WithSolver } from "../../../views/replay/WithSolver.tsx";
import { hrefTo } from "../../links/address.ts";
import { Embed } from "../../links/Embed.tsx";
import { wholeLink } from "../../links/whole-link.ts";
import { QrCode } from "../QrCode.tsx";
import { setPuzzleText } from "./text.ts";

export function Share({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const text = useText(setPuzzleText);
  const { lang } = usePreferences();
  const params = puzzleParams(puzzle);
  // A link that names its start opens unsolved, also for the next child on the same tablet.
  const toPlay = { ...params, from: params.from ?? "A" };
  const link = wholeLink("play", { ...toPlay, lang });

  return (
    <section class="card share">
      <QrCode text={link} label={text.qr} />
      <div class="stack">
        <div class="row wrap">
          <WithSolver puzzle={puzzle}>{() => <strong>{text.takes(fewestMoves(puzzle))}</strong>}</WithSolver>
          <a class="button primary" href={hrefTo("play", toPlay)}>
            {text.playIt}
          </a>
          <a class="button" href={hrefTo("class", { mode: "race", ...params })}>
            {text.raceIt}
          </a>
        </div>
        <Embed link={link} attributes={params} />
      </div>
    </section>
  );
}
