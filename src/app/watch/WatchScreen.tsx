import "./watch.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ok } from "../../core/result.ts";
import { distanceBetween } from "../../core/route.ts";
import { type Link, parseStep, puzzleFrom, WATCH_DISKS } from "../../game/link.ts";
import { BadLink } from "../stage/BadLink.tsx";
import { Theatre } from "./Theatre.tsx";

export function WatchScreen({ link }: { readonly link: Link }): JSX.Element {
  return useMemo(() => {
    const puzzle = puzzleFrom(link.params, WATCH_DISKS);
    if (!puzzle.ok) return <BadLink route="watch" error={puzzle.error} />;
    const { step } = link.params;
    const start =
      step === undefined ? ok(0n) : parseStep(step, distanceBetween(puzzle.value.from, puzzle.value.to));
    if (!start.ok) return <BadLink route="watch" error={start.error} />;
    return <Theatre puzzle={puzzle.value} start={start.value} />;
  }, [link]);
}
