import { define } from "../../i18n/define.ts";

export const fridgeStepText = define({
  en: {
    1: "Open the door",
    2: "Put it in",
    3: "Close the door",
  },
  zh: {
    1: "打开门",
    2: "装进去",
    3: "关上门",
  },
});
