import { define } from "../../i18n/define.ts";

export const shellText = define({
  en: {
    tag: "en",
    language: { name: "English", short: "EN" },
    brand: "Hanoi Lab",
    nav: "Screens",
    screens: { play: "Play", watch: "Watch", learn: "Learn", code: "Code", class: "Class" },
    settings: "Settings",
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
    update: {
      ready: "A new version is ready. Your progress stays.",
      switched: "Another tab has switched to a new version. Reload to go on here; your progress stays.",
    },
    reload: "Reload",
    trouble: {
      blocked: "This browser blocks saving. You can play, but progress ends when the page closes.",
      full: "The browser's storage is full. You can play, but new progress is not saved.",
      damaged: "Some saved data is damaged. It is set aside, and that part starts fresh.",
      newer: "Some saved data is from a newer version. It is set aside, and that part starts fresh.",
    },
  },
  zh: {
    tag: "zh-CN",
    language: { name: "中文", short: "中文" },
    brand: "汉诺塔实验室",
    nav: "栏目",
    screens: { play: "玩", watch: "看", learn: "学", code: "编程", class: "课堂" },
    settings: "设置",
    fullScreen: "全屏",
    leaveFullScreen: "退出全屏",
    update: {
      ready: "新版本已经准备好了，进度不会丢。",
      switched: "另一个标签页换成了新版本。请刷新后继续，进度不会丢。",
    },
    reload: "刷新",
    trouble: {
      blocked: "浏览器不允许保存。可以照常玩，但关掉页面后进度就没有了。",
      full: "浏览器的存储空间满了。可以照常玩，但新的进度存不下来。",
      damaged: "有一部分存档损坏了，已原样留存，这部分将重新开始。",
      newer: "有一部分存档来自更新的版本，已原样留存，这部分将重新开始。",
    },
  },
});
