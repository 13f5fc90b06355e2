import "./watch.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { WATCH_DISKS } from "../../game/sizes.ts";
import { puzzleFrom } from "../../puzzle/params.ts";
import { ok } from "../../puzzle/result.ts";
import { fewestMoves } from "../../puzzle/solvers/shortest.ts";
import { choiceFrom, parseStep } from "../../puzzle/view-params.ts";
import { WithSolver } from "../../views/replay/WithSolver.tsx";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { SolutionReplay } from "./SolutionReplay.tsx";

export function WatchScreen({ link }: { readonly link: Link }): JSX.Element {
  return useMemo(() => {
    const puzzle = puzzleFrom(link.params, WATCH_DISKS);
    if (!puzzle.ok) return <BadLink route="watch" error={puzzle.error} />;
    const by = choiceFrom(link.params, "by", ["call", "move", "bundle"] as const);
    if (!by.ok) return <BadLink route="watch" error={by.error} />;
    const { step } = link.params;
    return (
      <WithSolver puzzle={puzzle.value}>
        {(solver) => {
          const start = step === undefined ? ok(0n) : parseStep(step, fewestMoves(puzzle.value));
          if (!start.ok) return <BadLink route="watch" error={start.error} />;
          return (
            <SolutionReplay
              puzzle={puzzle.value}
              solver={solver}
              start={start.value}
              grain={by.value ?? "move"}
            />
          );
        }}
      </WithSolver>
    );
  }, [link]);
}
