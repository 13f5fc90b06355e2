import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playDisks } from "../../../game/sizes.ts";
import { puzzleFrom, puzzleParams } from "../../../puzzle/params.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { go, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { Results } from "./Results.tsx";
import { Track } from "./Track.tsx";
import { useRace } from "./useRace.ts";

export function RaceScreen({ link }: { readonly link: Link }): JSX.Element {
  const puzzle = puzzleFrom(link.params, playDisks);
  useLayoutEffect(() => {
    if (puzzle.ok) remember("class", { mode: "race", ...puzzleParams(puzzle.value) });
  }, [link]);
  return puzzle.ok ? <Races puzzle={puzzle.value} /> : <BadLink route="class" error={puzzle.error} />;
}

function Races({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  return (
    <>
      <Track
        {...useRace(puzzle)}
        onPuzzle={(other) => go("class", { mode: "race", ...puzzleParams(other) })}
      />
      <Results />
    </>
  );
}
