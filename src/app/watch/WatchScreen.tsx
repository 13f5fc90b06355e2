import "./watch.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { WATCH_DISKS } from "../../game/sizes.ts";
import { parseStep, puzzleFrom } from "../../puzzle/params.ts";
import { ok } from "../../puzzle/result.ts";
import { distanceBetween } from "../../puzzle/solvers/classic/route.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { SolutionReplay } from "./SolutionReplay.tsx";

export function WatchScreen({ link }: { readonly link: Link }): JSX.Element {
  return useMemo(() => {
    const puzzle = puzzleFrom(link.params, WATCH_DISKS);
    if (!puzzle.ok) return <BadLink route="watch" error={puzzle.error} />;
    const { step } = link.params;
    const start =
      step === undefined ? ok(0n) : parseStep(step, distanceBetween(puzzle.value.from, puzzle.value.to));
    if (!start.ok) return <BadLink route="watch" error={start.error} />;
    return <SolutionReplay puzzle={puzzle.value} start={start.value} />;
  }, [link]);
}
