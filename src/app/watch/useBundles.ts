import { useLayoutEffect } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { puzzleText } from "../../i18n/puzzle.ts";
import { towerPeg } from "../../puzzle/position.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { statedId } from "../../puzzle/rule-sets.ts";
import { stepAt } from "../../puzzle/three-steps.ts";
import { usePreferences } from "../../ui/preferences.ts";
import { outlineText, stepIn } from "../../views/outline/text.ts";
import { type OpenOutline, useOutline } from "../../views/outline/useOutline.ts";
import type { Player } from "../../views/replay/usePlayback.ts";
import { bundleText } from "./bundle-text.ts";
import { objectionTo } from "./objection.ts";

export interface Bundles {
  readonly outline: OpenOutline;
  readonly board: BoardProps;
  readonly hand: Pick<BoardProps, "carry" | "input">;
  /** The step that comes next, in words, and the same with what the learner can do about it. */
  readonly caption: string | undefined;
  readonly sentence: string | undefined;
}

/** Stepping by bundle, while it `isOn`. Where every step is one of the three, the learner can make it by hand. */
export function useBundles(
  puzzle: Puzzle,
  player: Player,
  isOn: boolean,
  onObjection: (sentence: string | undefined) => void,
): Bundles | undefined {
  const { lang } = usePreferences();
  const outline = useOutline(puzzle, isOn ? player : { ...player, cursor: 0n });
  useLayoutEffect(() => outline.setPlaying(false), [isOn]);
  useLayoutEffect(() => onObjection(undefined), [isOn, outline.open]);
  if (!isOn) return undefined;

  const { step: part, stepper } = outline;
  const [board, words] = [outline.board(), outlineText[lang]];
  const [disks, from, to] = [puzzle.from.length, towerPeg(puzzle.from), towerPeg(puzzle.to)];
  const isTextbook = from && to && statedId(puzzle.rules) === undefined;
  const step = part && isTextbook ? stepAt({ disks, from, to }, part.label) : undefined;
  const caption = part && words.numbered(part.label, words.step(stepIn(part)));
  return {
    outline,
    board,
    caption,
    sentence: step && caption ? bundleText[lang].carry(caption, step.opens) : caption,
    hand: {
      carry: step?.opens ? step.disks : 1,
      input: step && {
        turn: step.label,
        onEmpty: (peg) => onObjection(puzzleText[lang].illegal({ code: "empty-peg", peg })),
        onHop(hop) {
          const objection = objectionTo(hop, step, board.position, lang);
          onObjection(objection);
          if (!objection) stepper.next?.();
        },
      },
    },
  };
}
