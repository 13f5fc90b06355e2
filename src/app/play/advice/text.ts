import { define } from "../../../i18n/define.ts";
import type { Hint } from "../../../puzzle/hint.ts";

/** A longer chain is written in short, so that it fits a phone. */
const LONGEST_IN_WORDS = 4;
const inShort = ({ chain }: Hint, glue: string): string =>
  chain.map(({ disk, to }) => `${disk}→${to}`).join(glue);

/** The three stages of a hint: the sub-goal, the chain of waiting disks, and the move. */
export const hintText = define({
  en: {
    subGoal({ disk, goal, via, spare, chain }: Hint): string {
      const aim = `Disk ${disk} must reach ${goal}${via ? `, and is quickest by way of ${via}` : ""}`;
      if (chain.length === 1) return `${aim}. Nothing is in its way.`;
      return `${aim}, so ${disk === 2 ? "disk 1 goes" : `disks 1–${disk - 1} go`} to ${spare}.`;
    },
    chain(hint: Hint): string {
      const links = hint.chain.map(({ disk, to }) => `${disk} must reach ${to}`);
      const words =
        links.length <= LONGEST_IN_WORDS
          ? `Disk ${links.join(", so ")}`
          : `Each waits for the next: ${inShort(hint, ", ")}`;
      return `${words}. Disk ${hint.move.disk} can move now.`;
    },
    move: ({ move }: Hint): string => `Move disk ${move.disk} from ${move.from} to ${move.to}.`,
  },
  zh: {
    subGoal({ disk, goal, via, spare, chain }) {
      const aim = `${disk} 号盘要去 ${goal}${via ? `，先绕到 ${via} 最快` : ""}`;
      if (chain.length === 1) return `${aim}，现在没有圆盘挡路。`;
      return `${aim}，所以先把 ${disk === 2 ? "1" : `1–${disk - 1}`} 号盘搬到 ${spare}。`;
    },
    chain(hint) {
      const links = hint.chain.map(({ disk, to }) => `${disk} 号去 ${to}`);
      const words =
        links.length <= LONGEST_IN_WORDS
          ? `要让 ${links.join("，得先让 ")}`
          : `一个等一个：${inShort(hint, "，")}`;
      return `${words}。现在能动的是 ${hint.move.disk} 号盘。`;
    },
    move: ({ move }) => `把 ${move.disk} 号盘从 ${move.from} 移到 ${move.to}。`,
  },
});
