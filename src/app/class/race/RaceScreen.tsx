import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playDisks } from "../../../game/sizes.ts";
import { puzzleFrom, puzzleParams } from "../../../puzzle/params.ts";
import { puzzleKey } from "../../../puzzle/puzzle.ts";
import { go, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { Results } from "./Results.tsx";
import { Track } from "./Track.tsx";

export function RaceScreen({ link }: { readonly link: Link }): JSX.Element {
  const puzzle = puzzleFrom(link.params, playDisks);
  useLayoutEffect(() => {
    if (puzzle.ok) remember("class", { mode: "race", ...puzzleParams(puzzle.value) });
  }, [link]);
  if (!puzzle.ok) return <BadLink route="class" error={puzzle.error} />;
  return (
    <>
      <Track
        key={puzzleKey(puzzle.value)}
        puzzle={puzzle.value}
        onPuzzle={(other) => go("class", puzzleParams(other))}
      />
      <Results />
    </>
  );
}
