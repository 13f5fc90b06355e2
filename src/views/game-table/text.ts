import { define } from "../../i18n/define.ts";
import { counted, grouped, type Whole } from "../../i18n/numbers.ts";

export const tableText = define({
  en: {
    goal: "Goal",
    movesUnit: (moves: number): string => (moves === 1 ? "move" : "moves"),
    fewest: (moves: Whole): string => `fewest ${grouped(moves)}`,
    solvedIn: (moves: Whole): string => `Solved in ${counted(moves, "move")}!`,
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
  },
  zh: {
    goal: "目标",
    movesUnit: () => "步",
    fewest: (moves) => `最少 ${grouped(moves)} 步`,
    solvedIn: (moves) => `成功了！用了 ${grouped(moves)} 步。`,
    undo: "撤销",
    redo: "重做",
    restart: "重来",
  },
});
