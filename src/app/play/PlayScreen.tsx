import "./play.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { reviewableGame } from "../../game/game.ts";
import { playDisks, USUAL_DISKS } from "../../game/sizes.ts";
import { namesPuzzle, puzzleFrom, puzzleParams } from "../../puzzle/params.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { ok } from "../../puzzle/result.ts";
import { statedId } from "../../puzzle/rule-sets.ts";
import { classic } from "../../puzzle/solvers/classic.ts";
import type { Solver } from "../../puzzle/solvers/solver.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { mirror } from "../links/address.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { load, save } from "../storage.ts";
import { restartIfSolved } from "./open.ts";
import { PlayStage } from "./PlayStage.tsx";
import { storedGame, storedRecent, withRecent } from "./stored.ts";

const Review = onDemand(async () => (await import("./review/Review.tsx")).Review);
// Only the classic solver comes with the first load.
const WithSolver = onDemand(async () => (await import("../../views/replay/WithSolver.tsx")).WithSolver);

/** Opens the link's puzzle, or the one last played where the link names none. */
export function PlayScreen({ link }: { readonly link: Link }): JSX.Element {
  const { puzzle, reviewing } = useMemo(() => {
    const { params, followed } = link;
    const opened = namesPuzzle(params)
      ? puzzleFrom(params, playDisks)
      : ok(load(storedRecent)[0] ?? usualPuzzle(USUAL_DISKS));
    const won = opened.ok && params.view === "review" && reviewableGame(load(storedGame(opened.value)));
    if (won) save(storedGame(won.puzzle), () => ({ ...won, advised: true }));
    // A set puzzle is for whoever opens its link, and the last child may have solved it on this tablet.
    else if (opened.ok && followed && (params.from ?? params.to)) restartIfSolved(opened.value);
    return { puzzle: opened, reviewing: Boolean(won) };
  }, [link]);

  useLayoutEffect(() => {
    if (!puzzle.ok) return;
    mirror("play", { ...puzzleParams(puzzle.value), view: reviewing ? "review" : undefined });
    save(storedRecent, (recent) => withRecent(recent, puzzle.value));
  }, [puzzle, reviewing]);

  if (!puzzle.ok) return <BadLink error={puzzle.error} />;
  const View = reviewing ? Review : PlayStage;
  const view = (solver: Solver): JSX.Element => <View puzzle={puzzle.value} solver={solver} />;
  return statedId(puzzle.value.rules) ? (
    <WithSolver puzzle={puzzle.value} played>
      {view}
    </WithSolver>
  ) : (
    view(classic)
  );
}
