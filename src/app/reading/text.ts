import { define } from "../../i18n/define.ts";

export const readingText = define({
  en: { read: "Read aloud" },
  zh: { read: "读给我听" },
});
