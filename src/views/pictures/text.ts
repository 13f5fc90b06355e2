import { define } from "../../i18n/define.ts";
import type { Peg } from "../../puzzle/position.ts";

type Piles = readonly { readonly peg: Peg; readonly disks: readonly number[] }[];

/** A sketch in words. Each of its piles is one disk or a small tower. */
export const sketchText = define({
  en: (piles: Piles): string =>
    piles
      .map(({ peg, disks }) => `${disks.length > 1 ? `${disks.length} disks` : `Disk ${disks[0]}`} on ${peg}`)
      .join(", "),
  zh: (piles) =>
    piles
      .map(({ peg, disks }) => `${disks.length > 1 ? `${disks.length} 层` : `${disks[0]} 号盘`}在 ${peg} 柱`)
      .join("，"),
});
