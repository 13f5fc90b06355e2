import { define } from "../i18n/define.ts";

export const uiText = define({
  en: {
    close: "Close",
    cancel: "Cancel",
    confirm: (action: string): string => `Yes, ${action.toLowerCase()}`,
    loading: "Loading…",
    loadFailed: "This screen could not be loaded. Check the connection and try again.",
    retry: "Try again",
    size: "Number of disks",
    sizeUnit: (disks: number): string => (disks === 1 ? "disk" : "disks"),
    fewer: "Fewer disks",
    more: "More disks",
    rules: "Rules",
    time: "Time",
    stars: (stars: number): string => `${stars} of 3 stars`,
  },
  zh: {
    close: "关闭",
    cancel: "取消",
    confirm: (action) => `确定${action}`,
    loading: "正在加载…",
    loadFailed: "这个页面没有加载成功，请检查网络后再试。",
    retry: "再试一次",
    size: "圆盘数",
    sizeUnit: () => "个圆盘",
    fewer: "减少圆盘",
    more: "增加圆盘",
    rules: "规则",
    time: "用时",
    stars: (stars) => `得到 ${stars} 颗星，满分 3 颗`,
  },
});
