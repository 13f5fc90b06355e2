import { type Hint, hintFor } from "../../../puzzle/hint.ts";
import type { Hinter } from "../moment.ts";
import { Chain } from "./Chain.tsx";
import { hintText } from "./text.ts";

export const hinter: Hinter = (solver, position, goal, stage, lang) => {
  const text = hintText[lang];
  const hint = hintFor(position, goal, solver) as Hint;
  const { disk, chain, move } = hint;
  const pictures = <Chain hint={hint} pegs={solver.rules.pegs} whole={stage > 1} />;
  if (stage === 1)
    return {
      text: text.subGoal(hint, position),
      marks: { spotlight: [disk], bundle: chain.length > 1 ? disk - 1 : 0 },
      pictures,
    };
  if (stage === 2)
    return { text: text.chain(hint), marks: { spotlight: chain.map((link) => link.disk) }, pictures };
  // The pictures would hide the arrow.
  return { text: text.move(hint), marks: { spotlight: [move.disk], arrow: move } };
};
