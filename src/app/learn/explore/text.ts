import { define } from "../../../i18n/define.ts";
import type { Step } from "../../../puzzle/three-steps.ts";

export const exploreText = define({
  en: {
    title: "Explore the steps",
    exploring: (step: Step, what: string): string =>
      `Step ${step.label}: ${what}. ${step.opens ? "Carry the bundle, or open the step." : "Make the move."}`,
    explored: "The tower is home. Open any step, or try another size.",
    openAll: "Open all",
    foldAll: "Fold all",
  },
  zh: {
    title: "自由探索",
    exploring: (step, what) =>
      `第 ${step.label} 步：${what}。${step.opens ? "可以整捆搬，也可以拆开。" : "搬一搬吧。"}`,
    explored: "塔搬好了。任意拆开一步看看，或者换个圆盘数。",
    openAll: "全部拆开",
    foldAll: "全部收起",
  },
});
