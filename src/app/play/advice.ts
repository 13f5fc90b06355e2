import type { Marks } from "../../board/Scene.tsx";
import { type Hint, hintFor } from "../../core/hint.ts";
import { towerPeg } from "../../core/position.ts";
import { distanceBetween } from "../../core/route.ts";
import { clashOf } from "../../core/rules.ts";
import { currentPosition, type Game } from "../../game/game.ts";
import type { Lang } from "../../game/link.ts";
import { boardText } from "../../messages/board.ts";
import { hintText } from "../../messages/hint.ts";
import { linkErrorText } from "../../messages/link.ts";
import { playText } from "../../messages/play.ts";
import type { Moment } from "./usePlay.ts";

export interface Advice {
  readonly text: string;
  readonly bad?: boolean;
  readonly marks?: Marks;
}

/** The sentence beside the board, and the marks that go with it. */
export function adviceFor(game: Game, moment: Moment, lang: Lang): Advice {
  const [text, board] = [playText[lang], boardText[lang]];
  if (moment.kind === "bad-size") return { text: linkErrorText[lang](moment.error), bad: true };

  const { from, to } = game.puzzle;
  const hint = hintFor(currentPosition(game), to);
  if (!hint) {
    const extra = text.extra(game.cursor - Number(distanceBetween(from, to)));
    const note = game.help !== "none" ? text.helped : moment.kind === "record" ? text.record : "";
    return { text: board.solvedIn(game.cursor) + extra + note };
  }

  switch (moment.kind) {
    case "illegal":
      return { text: board.illegal(moment.error), bad: true, marks: { clash: clashOf(moment.error) } };
    case "hint":
      return hintAdvice(hint, moment.stage, lang);
    case "solving":
    case "paused":
      return { text: text[moment.kind] };
    default:
      // It stays the same from move to move, so it is neither fitted nor read aloud again.
      return { text: board.rules(towerPeg(to)) + (towerPeg(to) ? text.howTo : "") };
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
