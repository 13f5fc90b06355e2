import type { Marks } from "../../../board/Scene.tsx";
import type { Question } from "../../../path/questions.ts";
import { disksOn, type Peg, pegOf } from "../../../puzzle/position.ts";
import { elephantArt } from "../../../views/pictures/elephant.tsx";
import { handOver } from "../../../views/pictures/hand.tsx";
import { askWhere, askWho } from "./asking.tsx";

/** How the board asks a question. `open` are the pegs that may still be the answer. */
export function marksFor(
  question: Question,
  open: readonly Peg[],
  answered: boolean,
  helping: boolean,
): Marks {
  const { topic, position, after, goal, who, disk, bundle, right } = question;
  const peg = typeof right === "string" ? right : undefined;
  const lit = disk ?? (who && peg && answered ? Math.min(...disksOn(position, peg)) : undefined);
  return {
    bundle: topic === "size" && answered ? position.length - 1 : bundle,
    spotlight: lit ? [lit] : undefined,
    ghost: question.tiles && after,
    arrow: topic === "in-way" && goal ? { from: pegOf(position, position.length), to: goal } : undefined,
    art: {
      ...(question.elephant && goal && elephantArt(goal)),
      over: (geometry) => (
        <>
          {who
            ? askWho(geometry, position, open)
            : askWhere(geometry, position, open, disk ?? bundle ?? 1, bundle ?? 1, question.rules)}
          {helping && peg && handOver(geometry, position, peg)}
        </>
      ),
    },
  };
}
