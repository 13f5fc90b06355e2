import { define } from "../i18n/define.ts";
import { counted } from "../i18n/numbers.ts";
import type { Hop, Peg } from "../puzzle/position.ts";

export const boardText = define({
  en: {
    board: "Tower of Hanoi board",
    peg: (peg: Peg, disks: number, top: number | undefined): string =>
      top ? `Peg ${peg}: ${counted(disks, "disk")}, disk ${top} on top` : `Peg ${peg}: empty`,
    lifted: (disk: number): string => `Disk ${disk} is up. Choose a peg.`,
    roles: { from: "source", spare: "spare", to: "goal", taken: "in use" },
  },
  zh: {
    board: "汉诺塔",
    peg: (peg, disks, top) => (top ? `${peg} 柱：${disks} 个圆盘，最上面是 ${top} 号` : `${peg} 柱：空`),
    lifted: (disk) => `拿起了 ${disk} 号盘，选一根柱子放下。`,
    roles: { from: "起点", spare: "帮忙", to: "终点", taken: "占着" },
  },
});

export type Roles = Hop & { readonly spares?: readonly Peg[] };

export const roleOf = (peg: Peg, { from, to, spares }: Roles): keyof typeof boardText.en.roles =>
  peg === from ? "from" : peg === to ? "to" : spares?.includes(peg) === false ? "taken" : "spare";
