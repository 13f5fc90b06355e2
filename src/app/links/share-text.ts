import { define } from "../../i18n/define.ts";

export const shareText = define({
  en: {
    link: "Link",
    snippet: "Embed snippet",
    script: (name: string): string => `Download ${name}`,
    copy: (what: string): string => `Copy: ${what}`,
    copied: "Copied.",
    copyByHand: "It is selected. Copy it with Ctrl+C.",
    localOnly:
      "This address works only on this computer. For other devices, use the hosted app or “hanoi serve --host 0.0.0.0”.",
  },
  zh: {
    link: "链接",
    snippet: "嵌入代码",
    script: (name) => `下载 ${name}`,
    copy: (what) => `复制${what}`,
    copied: "已复制。",
    copyByHand: "已选中，请按 Ctrl+C 复制。",
    localOnly: "这个地址只在本机有效。要给其他设备用，请用网站版，或者运行“hanoi serve --host 0.0.0.0”。",
  },
});
