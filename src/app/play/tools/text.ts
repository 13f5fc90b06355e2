import { define } from "../../../i18n/define.ts";

export const toolText = define({
  en: {
    shuffle: "Shuffle",
    fullTower: "Back to the full tower",
    unfinished: "Back to an unfinished game",
    daily: "Today's puzzle",
    wrap: "Move a bundle",
  },
  zh: {
    shuffle: "打乱",
    fullTower: "回到完整的塔",
    unfinished: "回到没玩完的一局",
    daily: "今天的题",
    wrap: "捆起来搬",
  },
});
