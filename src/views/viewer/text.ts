import { define } from "../../i18n/define.ts";
import { grouped, type Whole } from "../../i18n/numbers.ts";

export const viewerText = define({
  en: {
    panes: { label: "Pane", picture: "Board", calls: "Calls", data: "Data", tree: "Tree" },
    stepBy: "One step covers",
    grains: { line: "By line", call: "By call", move: "By move", bundle: "By bundle" },
    over: { short: "Over", long: "Step over" },
    skip: { short: "Skip", long: "Skip this call" },
    openAll: "Open all",
    foldAll: "Fold all",
    line: (line: number): string => `Line ${line}`,
    noLine: "Line…",
    runToLine: "Go to the next time that a line runs",
    toLine: (line: number): string => `To line ${line}`,
    stepOf: (step: Whole, steps: Whole): string => `Step ${grouped(step)} of ${grouped(steps)}`,
    rate: (rate: number): string => `${grouped(rate)}×`,
  },
  zh: {
    panes: { label: "看哪一栏", picture: "圆盘", calls: "调用", data: "数据", tree: "调用树" },
    stepBy: "每一步走多远",
    grains: { line: "逐行", call: "逐次调用", move: "逐盘", bundle: "整捆" },
    over: { short: "步过", long: "步过" },
    skip: { short: "跳过", long: "跳过这次调用" },
    openAll: "全部拆开",
    foldAll: "全部收起",
    line: (line) => `第 ${line} 行`,
    noLine: "行…",
    runToLine: "跳到某一行下一次执行的时候",
    toLine: (line) => `到第 ${line} 行`,
    stepOf: (step, steps) => `第 ${grouped(step)} 步，共 ${grouped(steps)} 步`,
    rate: (rate) => `${grouped(rate)}×`,
  },
});
