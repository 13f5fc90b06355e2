import { define } from "../../i18n/define.ts";
import type { Peg } from "../../puzzle/position.ts";
import type { Step } from "../../puzzle/three-steps.ts";

const carriedEn = (step: Step): string => (step.opens ? "the bundle" : `disk ${step.disks}`);
const carriedZh = (step: Step): string => (step.opens ? "这一捆" : ` ${step.disks} 号盘`);

export const bundleText = define({
  en: {
    carry: (step: string, opens: boolean): string =>
      `${step}. ${opens ? "Carry the bundle, or open the step." : "Make the move."}`,
    wrongDisk(step: Step): string {
      if (step.part === 2)
        return `The way is clear, so leave that where it is. Now disk ${step.disks} moves, from ${step.from}.`;
      if (step.part === 3)
        return `That one is fine where it is. Now take ${carriedEn(step)} from ${step.from}.`;
      return `That one can wait. First take ${carriedEn(step)} from ${step.from}.`;
    },
    wrongPeg({ part, parent, ...step }: Step, peg: Peg): string {
      if (peg === step.from) return `It is on ${peg} now. Which peg should it go to?`;
      if (part === 1)
        return `Nearly! Disk ${parent.disks} needs ${peg}, so keep that peg free. Use the spare one.`;
      if (part === 2) return `Nearly! Disk ${parent.disks} is on its way to ${parent.to}.`;
      return `Nearly! It belongs on top of disk ${parent.disks}. Where is that now?`;
    },
  },
  zh: {
    carry: (step, opens) => `${step}。${opens ? "可以整捆搬，也可以拆开。" : "搬一搬吧。"}`,
    wrongDisk(step) {
      if (step.part === 2) return `路已经让开了，它先别动。现在轮到 ${step.from} 柱上的 ${step.disks} 号盘。`;
      if (step.part === 3) return `它待在那里正好。现在去拿 ${step.from} 柱上的${carriedZh(step)}。`;
      return `它还不着急。先拿 ${step.from} 柱上的${carriedZh(step)}。`;
    },
    wrongPeg({ part, parent, ...step }, peg) {
      if (peg === step.from) return `它现在就在 ${peg} 柱上。要搬到哪根柱子呢？`;
      if (part === 1) return `差一点！${peg} 柱要留给 ${parent.disks} 号盘。哪根柱子来帮忙？`;
      if (part === 2) return `差一点！${parent.disks} 号盘要去的是 ${parent.to} 柱。`;
      return `差一点！它要叠到 ${parent.disks} 号盘上面。${parent.disks} 号盘在哪儿呢？`;
    },
  },
});
