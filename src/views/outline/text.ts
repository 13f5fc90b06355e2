import { define } from "../../i18n/define.ts";
import type { Part } from "../../puzzle/outline.ts";
import type { Task } from "../../puzzle/three-steps.ts";

/** Of disks 1 to `disks`, the smallest `parked` stay behind. A step that does not open moves the largest alone. */
type Carried = Task & { readonly opens: boolean; readonly parked?: number };

export const stepIn = ({ opens, stretch }: Part): Carried => ({ ...stretch, opens, disks: stretch.size });

const pegs = ({ from, to }: Task, hidden?: boolean): string =>
  (hidden ? ["?", "?"] : [from, to]).join("\u00a0→\u00a0");
const isOne = ({ opens, disks, parked = 0 }: Carried): boolean => !opens || disks - parked === 1;

export const outlineText = define({
  en: {
    steps: "Steps",
    open: (label: string): string => `Open step ${label}`,
    fold: (label: string): string => `Fold step ${label}`,
    numbered: (label: string, step: string): string => `Step ${label}: ${step}`,
    step(step: Carried, hidePegs?: boolean): string {
      const { disks, parked } = step;
      return `${isOne(step) ? `Disk ${disks}` : parked ? `Disks ${parked + 1}–${disks}` : `${disks} disks`} ${pegs(step, hidePegs)}`;
    },
  },
  zh: {
    steps: "步骤",
    open: (label) => `拆开第 ${label} 步`,
    fold: (label) => `收起第 ${label} 步`,
    numbered: (label, step) => `第 ${label} 步：${step}`,
    step(step, hidePegs) {
      const { disks, parked } = step;
      return `${isOne(step) ? `${disks} 号盘` : parked ? `${parked + 1}–${disks} 号盘` : `${disks} 层`} ${pegs(step, hidePegs)}`;
    },
  },
});
