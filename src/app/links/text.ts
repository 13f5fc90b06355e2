import { quoted } from "../../i18n/bad-size.ts";
import { define } from "../../i18n/define.ts";

export const linkText = define({
  en: {
    badLink: "This link does not work",
    badRoute: (route: string): string => `There is no page called ${quoted(route)}.`,
    openDefault: "Open the default puzzle",
    goOn: "Go on without it",
  },
  zh: {
    badLink: "这个链接打不开",
    badRoute: (route) => `没有叫${quoted(route)}的页面。`,
    openDefault: "打开默认题目",
    goOn: "不用这个链接，继续",
  },
});
