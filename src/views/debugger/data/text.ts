import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const dataText = define({
  en: {
    data: "Data",
    tap: "Tap a cell to go to the line that last wrote it.",
    lastWrite: "Go to the line that last wrote it",
    globals: "Globals",
    enclosing: "From the function around it",
    shapes: {
      list: "list",
      grid: "grid",
      dict: "dict",
      set: "set",
      chain: "chain",
      tree: "tree",
      object: "object",
    },
    shared: "one and the same",
    returned: "given back",
    empty: "empty",
    nothing: "No variable holds a list or an object at this step.",
    part: (shown: number, all: number): string => `${grouped(shown)} of ${grouped(all)} drawn`,
    more: (count: number): string => `${counted(count, "more value")} not drawn.`,
    ended: (lines: number): string =>
      `Lines and data end after ${counted(lines, "line step")}. From there on, only the calls are shown.`,
    toEnd: "Go to where they end",
  },
  zh: {
    data: "数据",
    tap: "点一个格子，就跳到最后写它的那一行。",
    lastWrite: "跳到最后写它的那一行",
    globals: "全局变量",
    enclosing: "外层函数的变量",
    shapes: {
      list: "列表",
      grid: "表格",
      dict: "字典",
      set: "集合",
      chain: "链表",
      tree: "树",
      object: "对象",
    },
    shared: "是同一个",
    returned: "返回值",
    empty: "空的",
    nothing: "这一步还没有变量存着列表或对象。",
    part: (shown, all) => `共 ${grouped(all)} 个，画出 ${grouped(shown)} 个`,
    more: (count) => `还有 ${grouped(count)} 个没有画出来。`,
    ended: (lines) => `逐行的记录和数据只有前 ${grouped(lines)} 步，再往后只显示调用。`,
    toEnd: "跳到记录的末尾",
  },
});
