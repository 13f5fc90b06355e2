import { define } from "../../i18n/define.ts";

export const versionText = define({
  en: {
    others: (count: number): string => `Other versions (${count})`,
    about: "Open one, and the version that is open now takes its place here.",
    open: "Open",
    remove: "Delete",
    removeQuestion: "Delete this version? This cannot be undone.",
  },
  zh: {
    others: (count) => `其他版本（${count}）`,
    about: "打开其中一个，现在打开的那个就会存到这里。",
    open: "打开",
    remove: "删除",
    removeQuestion: "要删除这个版本吗？删除后无法恢复。",
  },
});
