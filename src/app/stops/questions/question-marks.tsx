import type { Marks } from "../../../board/Scene.tsx";
import type { Answer, TowerQuestion } from "../../../path/questions/question.ts";
import { hintFor } from "../../../puzzle/hint.ts";
import { disksOn, type Peg, pegOf, tower } from "../../../puzzle/position.ts";
import { elephantArt } from "../../../views/pictures/elephant.tsx";
import { handOver } from "../../../views/pictures/hand.tsx";
import { askWhere, askWho, verdictOn } from "../asking.tsx";

/** How the board asks a question, and then shows its right answer beside the one that was taken. */
export function marksFor(question: TowerQuestion, taken: Answer | undefined, helping: boolean): Marks {
  const { topic, position, after, goal, who, disk, bundle, right, options } = question;
  const peg = typeof right === "string" ? right : undefined;
  const open =
    taken === undefined ? options.filter((option): option is Peg => typeof option === "string") : [];
  const lit = disk ?? (who && peg && taken ? Math.min(...disksOn(position, peg)) : undefined);
  const home = goal && tower(position.length, goal);
  // The move that the small disk has made room for says why its peg is right.
  const freed = topic === "room" && taken && home ? hintFor(after, home)?.move : undefined;
  return {
    bundle,
    spotlight: lit ? [lit] : undefined,
    ghost: topic === "room" ? home : question.tiles && after,
    arrow: topic === "in-way" && goal ? { from: pegOf(position, position.length), to: goal } : freed,
    art: {
      ...(question.elephant && goal && elephantArt(goal)),
      over: (geometry) => (
        <>
          {who
            ? askWho(geometry, position, open)
            : askWhere(geometry, position, open, disk ?? bundle ?? 1, bundle ?? 1, question.rules)}
          {helping && peg && handOver(geometry, position, peg)}
          {peg && taken && verdictOn(geometry, peg, true)}
          {typeof taken === "string" && taken !== peg && verdictOn(geometry, taken, false)}
        </>
      ),
    },
  };
}
