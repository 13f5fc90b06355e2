import type { Marks } from "../../../board/Scene.tsx";
import { currentPosition, type Game } from "../../../game/game.ts";
import type { Lang } from "../../../i18n/lang.ts";
import { paramErrorText } from "../../../i18n/params.ts";
import { puzzleText } from "../../../i18n/puzzle.ts";
import { type Hint, hintFor } from "../../../puzzle/hint.ts";
import { towerPeg } from "../../../puzzle/position.ts";
import { distanceBetween } from "../../../puzzle/solvers/classic/route.ts";
import { tableText } from "../../../views/game-table/text.ts";
import { playText } from "../text.ts";
import type { Moment } from "../usePlay.ts";
import { hintText } from "./text.ts";

export interface Advice {
  readonly text: string;
  readonly bad?: boolean;
  readonly marks?: Marks;
}

/** The sentence beside the board, and the marks that go with it. */
export function adviceFor(game: Game, moment: Moment, lang: Lang): Advice {
  const text = playText[lang];
  if (moment.kind === "bad-size") return { text: paramErrorText[lang](moment.error), bad: true };

  const { from, to } = game.puzzle;
  const hint = hintFor(currentPosition(game), to);
  if (!hint) {
    const extra = text.extra(game.cursor - Number(distanceBetween(from, to)));
    const note = game.help !== "none" ? text.helped : moment.kind === "record" ? text.record : "";
    return { text: tableText[lang].solvedIn(game.cursor) + extra + note };
  }

  switch (moment.kind) {
    case "hint":
      return hintAdvice(hint, moment.stage, lang);
    case "solving":
    case "paused":
      return { text: text[moment.kind] };
    default:
      // It stays the same from move to move, so it is neither fitted nor read aloud again.
      return { text: puzzleText[lang].rules(towerPeg(to)) + (towerPeg(to) ? text.howTo : "") };
  }
}

function hintAdvice(hint: Hint, stage: number, lang: Lang): Advice {
  const text = hintText[lang];
  const { disk, chain, move } = hint;
  if (stage === 1)
    return {
      text: text.subGoal(hint),
      marks: { spotlight: [disk], bundle: chain.length > 1 ? disk - 1 : 0 },
    };
  if (stage === 2) return { text: text.chain(hint), marks: { spotlight: chain.map((link) => link.disk) } };
  return { text: text.move(hint), marks: { spotlight: [move.disk], arrow: move } };
}
