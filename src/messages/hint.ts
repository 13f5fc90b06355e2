import type { Hint } from "../core/hint.ts";
import { define } from "./define.ts";

const chainOf = ({ chain }: Hint, glue: string): string =>
  chain.map(({ disk, to }) => `${disk}→${to}`).join(glue);

/** The three stages of a hint: the sub-goal, the chain of waiting disks, and the move. */
export const hintText = define({
  en: {
    subGoal({ disk, goal, via, spare, chain }: Hint): string {
      const aim = `Disk ${disk} must reach ${goal}${via ? `, and is quickest by way of ${via}` : ""}`;
      if (chain.length === 1) return `${aim}. Nothing is in its way.`;
      return `${aim}, so ${disk === 2 ? "disk 1 goes" : `disks 1–${disk - 1} go`} to ${spare}.`;
    },
    chain: (hint: Hint): string =>
      `${chainOf(hint, hint.chain.length > 4 ? ", " : " waits for ")}${hint.chain.length > 4 ? ": each waits for the next" : ""}. Disk ${hint.move.disk} can move now.`,
    move: ({ move }: Hint): string => `Move disk ${move.disk} from ${move.from} to ${move.to}.`,
  },
  zh: {
    subGoal({ disk, goal, via, spare, chain }) {
      const aim = `${disk} 号盘要去 ${goal}${via ? `，先绕到 ${via} 最快` : ""}`;
      if (chain.length === 1) return `${aim}，现在没有圆盘挡路。`;
      return `${aim}，所以先把 ${disk === 2 ? "1" : `1–${disk - 1}`} 号盘搬到 ${spare}。`;
    },
    chain: (hint) =>
      `${chainOf(hint, hint.chain.length > 4 ? "，" : " 要等 ")}${hint.chain.length > 4 ? "：一个等一个" : ""}。${hint.move.disk} 号盘现在就能动。`,
    move: ({ move }) => `把 ${move.disk} 号盘从 ${move.from} 移到 ${move.to}。`,
  },
});
