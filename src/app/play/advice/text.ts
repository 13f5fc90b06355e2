import { define } from "../../../i18n/define.ts";
import type { Hint } from "../../../puzzle/hint.ts";

/** With a spare peg to choose, a disk may move first without being in any other's way. */
const hasChoice = ({ spares }: Hint): boolean => spares.length > 1;
/** A longer chain is written in short, so that it fits a phone. So is one with a stop that is no "must". */
const isShort = ({ chain, via, forced }: Hint): boolean =>
  chain.length > 4 || (via !== undefined && !forced) || chain.slice(1).some(({ to, goal }) => to !== goal);
/** The largest disk's first hop is what the rest wait for. Each other disk has its own goal. */
const stops = ({ chain }: Hint): string[] =>
  chain.map(({ disk, to, goal }, index) => `${disk}→${index > 0 && goal !== to ? `${to}→${goal}` : to}`);
const firstMoves = ({ chain }: Hint): string[] => chain.map(({ disk, to }) => `${disk}→${to}`).reverse();
/** The smaller disks are out of the way already, and move first only because that is shorter. */
const isClear = ({ chain, spares, disk }: Hint, position: string): boolean =>
  chain.length > 1 && [...position.slice(0, disk - 1)].every((peg) => spares.some((spare) => spare === peg));

/** The three stages of a hint: the sub-goal, the chain of waiting disks, and the move. */
export const hintText = define({
  en: {
    subGoal(hint: Hint, position: string): string {
      const { disk, goal, via, forced, spares, chain } = hint;
      const aim = `Disk ${disk} must reach ${goal}${via ? `${forced ? "" : ", and is quickest"} by way of ${via}` : ""}`;
      if (chain.length === 1) return `${aim}. ${via ? `It can go to ${via} now.` : "Nothing is in its way."}`;
      if (isClear(hint, position)) return `${aim}. One shortest way moves a smaller disk first.`;
      return `${aim}, so ${disk === 2 ? "disk 1 goes" : `disks 1–${disk - 1} go`} to ${spares.join(" or ")}.`;
    },
    chain(hint: Hint): string {
      const { chain, move } = hint;
      if (chain.length === 1) return `Disk ${move.disk} can move now, to ${move.to}.`;
      const words = hasChoice(hint)
        ? `One shortest way has, in this order: ${firstMoves(hint).join(", ")}`
        : isShort(hint)
          ? `Each waits for the next: ${stops(hint).join(", ")}`
          : `Disk ${chain.map(({ disk, to }) => `${disk} must reach ${to}`).join(", so ")}`;
      return `${words}. Disk ${move.disk} can move now.`;
    },
    move: ({ move }: Hint): string => `Move disk ${move.disk} from ${move.from} to ${move.to}.`,
  },
  zh: {
    subGoal(hint, position) {
      const { disk, goal, via, forced, spares, chain } = hint;
      const aim = `${disk} 号盘要去 ${goal}${via ? (forced ? `，必须经过 ${via}` : `，先绕到 ${via} 最快`) : ""}`;
      if (chain.length === 1) return `${aim}，${via ? `现在就能搬到 ${via}` : "现在没有圆盘挡路"}。`;
      if (isClear(hint, position)) return `${aim}。有一种最快的走法，是先动小盘。`;
      return `${aim}，所以先把 ${disk === 2 ? "1" : `1–${disk - 1}`} 号盘搬到 ${spares.join(" 或 ")}。`;
    },
    chain(hint) {
      const { chain, move } = hint;
      if (chain.length === 1) return `现在能动的是 ${move.disk} 号盘，把它搬到 ${move.to}。`;
      const words = hasChoice(hint)
        ? `一种最快的走法里，先后有这几步：${firstMoves(hint).join("，")}`
        : isShort(hint)
          ? `一个等一个：${stops(hint).join("，")}`
          : `要让 ${chain.map(({ disk, to }) => `${disk} 号去 ${to}`).join("，得先让 ")}`;
      return `${words}。现在能动的是 ${move.disk} 号盘。`;
    },
    move: ({ move }) => `把 ${move.disk} 号盘从 ${move.from} 移到 ${move.to}。`,
  },
});
