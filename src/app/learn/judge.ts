import type { Lang } from "../../i18n/lang.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { type Hop, type Peg, type Position, towerPeg, withBundle, withDisk } from "../../puzzle/position.ts";
import { clashOf, replay } from "../../puzzle/rules.ts";
import type { Step } from "../../puzzle/three-steps.ts";
import type { Ask, Reply } from "./script.ts";
import { courseText } from "./text.ts";

export function afterStep(position: Position, { opens, disks, to }: Step): Position {
  return opens ? withBundle(position, disks, to) : withDisk(position, disks, to);
}

/** Any legal move is made; an illegal one is explained. */
export function byTheRules(position: Position, hop: Hop, lang: Lang): Reply {
  const { error, position: reached } = replay(position, [hop]);
  return error ? { wrong: puzzleText[lang].illegal(error), clash: clashOf(error) } : { position: reached };
}

/** Free play, until the whole tower stands on the goal. */
export function askTower(goal: Peg, lang: Lang): Ask {
  return {
    kind: "move",
    judge(position, hop) {
      const reply = byTheRules(position, hop, lang);
      const peg = reply.position && towerPeg(reply.position);
      if (peg === goal) return { ...reply, done: true };
      return peg && peg !== "A" ? { ...reply, wrong: courseText[lang].wrongTower(peg, goal) } : reply;
    },
  };
}

/** Exactly one of the three steps; anything else is answered with what that step is for. */
export function judgeStep(step: Step, position: Position, hop: Hop, lang: Lang): Reply {
  if (hop.from !== step.from) return { wrong: courseText[lang].wrongDisk(step) };
  if (hop.to === step.to) return { position: afterStep(position, step), done: true };
  const tried = step.part === 2 ? byTheRules(position, hop, lang) : undefined;
  return tried?.wrong ? tried : { wrong: courseText[lang].wrongPeg(step, hop.to) };
}

export function askStep(step: Step, lang: Lang): Ask {
  return { kind: "move", judge: (position, hop) => judgeStep(step, position, hop, lang) };
}
