import { define } from "../../i18n/define.ts";
import type { Peg } from "../../puzzle/position.ts";
import type { Step } from "../../puzzle/three-steps.ts";

const carriedEn = (step: Step): string => (step.opens ? "the bundle" : `disk ${step.disks}`);
const carriedZh = (step: Step): string => (step.opens ? "这一捆" : ` ${step.disks} 号盘`);

/** What all the lessons share. */
export const courseText = define({
  en: {
    lessonOf: (lesson: number, lessons: number): string => `Lesson ${lesson} of ${lessons}`,
    map: "The map",
    skip: "Skip the extra part",
    manyTries: "You reached the end, after many tries. Go through it once more, and think before each tap.",
    done: "Finished",
    progress: "Progress",
    next: "Next",
    askAgain: "Show the question again",
    previous: "Previous sentence",
    again: "Start this lesson again",
    nextLesson: "Next lesson",
    tapPeg: "Tap a peg",
    onBoard: "Your move",
    wrongTower: (peg: Peg, goal: Peg): string =>
      `A whole tower, well done! But this is ${peg}, and it must reach ${goal}.`,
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
    lessonOf: (lesson, lessons) => `第 ${lesson} 课，共 ${lessons} 课`,
    map: "地图",
    skip: "跳过选学的部分",
    manyTries: "走到最后了，不过试了很多次。再来一遍吧，先想一想再点。",
    done: "已完成",
    progress: "进度",
    next: "继续",
    askAgain: "再看一遍题目",
    previous: "上一句",
    again: "重学这一课",
    nextLesson: "下一课",
    tapPeg: "点一根柱子",
    onBoard: "轮到你来搬",
    wrongTower: (peg, goal) => `整座塔都搬过来了，真棒！不过这里是 ${peg} 柱，要去的是 ${goal} 柱。`,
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
