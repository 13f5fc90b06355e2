import { useLayoutEffect, useRef } from "preact/hooks";
import { puzzleParams } from "../../puzzle/params.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { mirror, remember } from "../links/address.ts";

/** Browsers allow only a few changes of the address a second. */
const EVERY_MS = 400;

/** Keeps the move on show in the address, for a reload, and in Watch's tab, for a return. */
export function usePlace(puzzle: Puzzle, cursor: bigint, playing: boolean): void {
  const newest = useRef({});
  newest.current = { ...puzzleParams(puzzle), step: cursor === 0n ? undefined : String(cursor) };
  const kept = useRef(0);

  useLayoutEffect(() => {
    if (playing && performance.now() - kept.current < EVERY_MS) return;
    kept.current = performance.now();
    mirror("watch", newest.current);
    remember("watch", newest.current);
  }, [puzzle, cursor, playing]);
  useLayoutEffect(() => () => remember("watch", newest.current), []);
}
