import type { RulesId } from "../puzzle/rule-sets.ts";
import { define } from "./define.ts";

interface Wording {
  readonly name: string;
  readonly summary: string;
}

export const ruleSetText = define<Record<RulesId, Wording>>({
  en: {
    classic: { name: "Classic", summary: "A disk may go to any of the three pegs." },
    adjacent: {
      name: "Neighbours only",
      summary: "A disk may go only to the peg beside it.",
    },
    cyclic: {
      name: "One-way",
      summary: "A disk may go only A to B, B to C, or C to A.",
    },
    "four-pegs": {
      name: "Four pegs",
      summary: "A fourth peg helps, and the tower goes to D.",
    },
  },
  zh: {
    classic: { name: "经典", summary: "三根柱子，哪根都能去。" },
    adjacent: {
      name: "只走相邻",
      summary: "圆盘只能走到旁边的柱子。",
    },
    cyclic: {
      name: "单向绕圈",
      summary: "只能从 A 到 B，从 B 到 C，从 C 到 A。",
    },
    "four-pegs": {
      name: "四根柱子",
      summary: "多一根柱子帮忙，塔要搬到 D。",
    },
  },
});
