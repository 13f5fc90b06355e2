import { define } from "../../i18n/define.ts";

export const cardText = define({
  en: { cards: "Open cards", now: "at work", waits: "waits", done: "done", later: "to come" },
  zh: { cards: "打开的卡片", now: "正在做", waits: "在等", done: "做完了", later: "还没做" },
});
