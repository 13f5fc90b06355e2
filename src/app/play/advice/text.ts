import { define } from "../../../i18n/define.ts";
import type { Hint } from "../../../puzzle/hint.ts";

/** A longer chain is written in short, so that it fits a phone. So is one of several ways, since it is no "must". */
const isShort = ({ chain, spares }: Hint): boolean =>
  chain.length > 4 || spares.length > 1 || chain.slice(1).some(({ to, goal }) => to !== goal);
/** The largest disk's first hop is what the rest wait for. Each other disk has its own goal. */
const stops = ({ chain }: Hint): { disk: number; peg: string }[] =>
  chain.map(({ disk, to, goal }, index) => ({ disk, peg: index > 0 && goal !== to ? `${to}→${goal}` : to }));
const inShort = (hint: Hint, glue: string): string =>
  stops(hint)
    .map(({ disk, peg }) => `${disk}→${peg}`)
    .join(glue);

/** The three stages of a hint: the sub-goal, the chain of waiting disks, and the move. */
export const hintText = define({
  en: {
    subGoal({ disk, goal, via, forced, spares, chain }: Hint): string {
      const aim = `Disk ${disk} must reach ${goal}${via ? `${forced ? "" : ", and is quickest"} by way of ${via}` : ""}`;
      if (chain.length === 1) return `${aim}. Nothing is in its way.`;
      return `${aim}, so ${disk === 2 ? "disk 1 goes" : `disks 1–${disk - 1} go`} to ${spares.join(" or ")}.`;
    },
    chain(hint: Hint): string {
      const links = stops(hint).map(({ disk, peg }) => `${disk} must reach ${peg}`);
      const words = isShort(hint)
        ? `Each waits for the next: ${inShort(hint, ", ")}`
        : `Disk ${links.join(", so ")}`;
      return `${words}. Disk ${hint.move.disk} can move now.`;
    },
    move: ({ move }: Hint): string => `Move disk ${move.disk} from ${move.from} to ${move.to}.`,
  },
  zh: {
    subGoal({ disk, goal, via, forced, spares, chain }) {
      const aim = `${disk} 号盘要去 ${goal}${via ? (forced ? `，必须经过 ${via}` : `，先绕到 ${via} 最快`) : ""}`;
      if (chain.length === 1) return `${aim}，现在没有圆盘挡路。`;
      return `${aim}，所以先把 ${disk === 2 ? "1" : `1–${disk - 1}`} 号盘搬到 ${spares.join(" 或 ")}。`;
    },
    chain(hint) {
      const links = stops(hint).map(({ disk, peg }) => `${disk} 号去 ${peg}`);
      const words = isShort(hint) ? `一个等一个：${inShort(hint, "，")}` : `要让 ${links.join("，得先让 ")}`;
      return `${words}。现在能动的是 ${hint.move.disk} 号盘。`;
    },
    move: ({ move }) => `把 ${move.disk} 号盘从 ${move.from} 移到 ${move.to}。`,
  },
});
