import { define } from "../../i18n/define.ts";
import { counted } from "../../i18n/numbers.ts";
import type { Step, Task } from "../../puzzle/outline.ts";

const pegs = ({ from, to }: Step, hidden?: boolean): string =>
  (hidden ? ["?", "?"] : [from, to]).join("\u00a0→\u00a0");

export const outlineText = define({
  en: {
    steps: "Steps",
    open: (label: string): string => `Open step ${label}`,
    fold: (label: string): string => `Fold step ${label}`,
    task: ({ disks, from, to }: Task): string => `Move ${counted(disks, "disk")} from ${from} to ${to}`,
    step: (step: Step, hidePegs?: boolean): string =>
      `${step.opens ? `${step.disks} disks` : `Disk ${step.disks}`} ${pegs(step, hidePegs)}`,
  },
  zh: {
    steps: "步骤",
    open: (label) => `拆开第 ${label} 步`,
    fold: (label) => `收起第 ${label} 步`,
    task: ({ disks, from, to }) => `把 ${disks} 层塔从 ${from} 搬到 ${to}`,
    step: (step, hidePegs) => `${step.disks} ${step.opens ? "层" : "号盘"} ${pegs(step, hidePegs)}`,
  },
});

export const fridgeStepText = define({
  en: {
    1: "Open the door",
    2: "Put it in",
    3: "Close the door",
  },
  zh: {
    1: "打开门",
    2: "装进去",
    3: "关上门",
  },
});
