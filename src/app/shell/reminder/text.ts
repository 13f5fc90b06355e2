import { define } from "../../../i18n/define.ts";

export const reminderText = define({
  en: {
    warning: "For parents: this browser may delete progress after seven days away.",
    how: "Keep it",
    title: "Keep the progress",
    export: "Export the progress to a file. Import, in Settings, brings it back at any time.",
    homeScreen:
      "Better still, tap Share, then Add to Home Screen (on a Mac, Add to Dock). The app there keeps its progress. It may start empty, so import the file into it.",
  },
  zh: {
    warning: "家长请注意：连续七天不打开，这个浏览器可能会删掉进度。",
    how: "保存进度",
    title: "保存进度",
    export: "把进度导出成文件。以后随时可以在“设置”里导入。",
    homeScreen:
      "更好的办法：点“分享”，选“添加到主屏幕”（Mac 上是“添加到程序坞”）。从那里打开，进度就不会被删掉。第一次打开可能是空的，把文件导入就行。",
  },
});
