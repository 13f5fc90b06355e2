import "./play.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { classic } from "../../core/puzzle.ts";
import { ok } from "../../core/result.ts";
import { type Link, namesPuzzle, PLAY_DISKS, puzzleFrom, puzzleParams } from "../../game/link.ts";
import { recentSlot, withRecent } from "../../game/saves/play.ts";
import { mirror } from "../address.ts";
import { BadLink } from "../stage/BadLink.tsx";
import { load, save } from "../storage.ts";
import { PlayTable } from "./PlayTable.tsx";

/** Opens the link's puzzle, or the one last played where the link names none. */
export function PlayScreen({ link }: { readonly link: Link }): JSX.Element {
  const puzzle = useMemo(
    () =>
      namesPuzzle(link.params)
        ? puzzleFrom(link.params, PLAY_DISKS)
        : ok(load(recentSlot)[0] ?? classic(PLAY_DISKS.usual)),
    [link],
  );

  useLayoutEffect(() => {
    if (!puzzle.ok) return;
    mirror("play", puzzleParams(puzzle.value));
    save(recentSlot, (recent) => withRecent(recent, puzzle.value));
  }, [puzzle]);

  return puzzle.ok ? <PlayTable puzzle={puzzle.value} /> : <BadLink error={puzzle.error} />;
}
