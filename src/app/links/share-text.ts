import { define } from "../../i18n/define.ts";

export const shareText = define({
  en: {
    link: "Link",
    snippet: "Embed snippet",
    script: (name: string): string => `Download ${name}`,
    putBeside: (name: string): string =>
      `Paste the snippet into your page, and put ${name} beside that page.`,
    copy: (what: string): string => `Copy: ${what}`,
    copied: "Copied.",
    copyByHand: "It is selected. Copy it with Ctrl+C.",
    localOnly:
      "This address works only on this computer. For other devices, start the app with “npm start -- --host 0.0.0.0” or “hanoi serve --host 0.0.0.0”, or put it on a website.",
  },
  zh: {
    link: "链接",
    snippet: "嵌入代码",
    script: (name) => `下载 ${name}`,
    putBeside: (name) => `把嵌入代码贴进你的网页，再把 ${name} 和网页放在一起。`,
    copy: (what) => `复制${what}`,
    copied: "已复制。",
    copyByHand: "已选中，请按 Ctrl+C 复制。",
    localOnly:
      "这个地址只在本机有效。要给其他设备用，请改用“npm start -- --host 0.0.0.0”或“hanoi serve --host 0.0.0.0”启动，或者把应用放到网站上。",
  },
});
