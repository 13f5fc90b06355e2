import { currentPosition, type Game } from "../../../game/game.ts";
import { badSizeText } from "../../../i18n/bad-size.ts";
import type { Lang } from "../../../i18n/lang.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { bundleIn } from "../../../puzzle/bundle.ts";
import { towerPeg } from "../../../puzzle/position.ts";
import { restricts } from "../../../puzzle/rule-sets.ts";
import { distanceBy, type Solver } from "../../../puzzle/solvers/solver.ts";
import { uiText } from "../../../ui/text.ts";
import { tableText } from "../../../views/game-table/text.ts";
import type { Advice, Moment } from "../moment.ts";
import { playText } from "../text.ts";

/** The sentence beside the board, and the marks that go with it. */
export function adviceFor(game: Game, solver: Solver, moment: Moment, lang: Lang): Advice {
  const text = playText[lang];
  if (moment.kind === "bad-size") return { text: badSizeText[lang](moment.error), bad: true };

  const { from, to } = game.puzzle;
  const position = currentPosition(game);
  if (position === to) {
    const extra = text.extra(game.cursor - Number(distanceBy(solver, from, to)));
    const note = game.help !== "none" ? text.helped : moment.kind === "record" ? text.record : "";
    return { text: tableText[lang].solvedIn(game.cursor) + extra + note };
  }

  if (moment.kind === "hint") return moment.hinter(solver, position, to, moment.stage, lang);
  if (moment.kind === "load-failed") return { text: uiText[lang].loadFailed, bad: true };
  if (moment.kind === "wrapped") return { text: text.wrapped, marks: { bundle: bundleIn(position) } };
  if (moment.kind === "solving" && moment.only) return { text: text.bundleMoves };
  if (moment.kind === "solving" || moment.kind === "paused") return { text: text[moment.kind] };

  const [stands, goal] = [towerPeg(position), towerPeg(to)];
  // Under some rules the shortest way itself passes another peg as a tower.
  const isAstray = (): boolean =>
    game.cursor + Number(distanceBy(solver, position, to)) > distanceBy(solver, from, to);
  if (stands && goal && position !== from && isAstray())
    return { text: text.otherPeg(stands, goal), marks: { ghost: to } };
  if (isLost(game, solver)) return { text: text.stuck, stuck: true };
  // It stays the same from move to move, so it is neither fitted nor read aloud again.
  return { text: puzzleText[lang].rules(goal, restricts(solver.rules)) + (goal ? text.howTo : "") };
}

/** So many moves have brought the goal no nearer that it is more than a slip. */
function isLost(game: Game, solver: Solver): boolean {
  const { from, to } = game.puzzle;
  const fewest = Number(distanceBy(solver, from, to));
  const left = Number(distanceBy(solver, currentPosition(game), to));
  return left > 2 && game.cursor + left - fewest >= Math.max(10, Math.min(40, fewest));
}
