import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const programText = define({
  en: {
    program: "Program",
    input: {
      name: "Input",
      ours: "Filled in by Run",
      lines: "One answer a line",
      reset: "Answer for me",
    },
    shown: "Which program",
    programs: {
      example: "Example",
      shared: "Shared",
      handed: "Theirs",
      draft: "Mine",
      starter: "Starter",
      solution: "Solution",
    },
    keep: { short: "Keep", whole: "Keep as mine" },
    keptBeside: "Changes are saved in Mine → Other versions.",
    readOnly: "This one can be read and run. Write yours under Mine.",
    leaveEditor: "Ctrl+Enter runs. Tab indents; Esc, then Tab, leaves the editor.",
    mend: {
      button: (count: number): string => `Mend ${counted(count, "place")}`,
      offer: "One press of Mend, in the editor, puts right all that is marked there.",
    },
    link: {
      copyLink: "Copy link",
      copied: "The link is copied, with the program inside it.",
      tooLong: "This program is too long to fit in a link.",
      opened: "This program came in a link. It runs when you press Run, and your own is still under Mine.",
      badStep: (step: string): string => `The link's step must be a whole number, and not “${step}”.`,
      faults: {
        "too-long": (most: number): string =>
          `The program in this link is too long. The limit is ${grouped(most)} characters of link.`,
        damaged: (_: number): string =>
          "The program in this link is damaged. The link may have been cut short: ask for it again.",
      },
    },
  },
  zh: {
    program: "程序",
    input: {
      name: "输入",
      ours: "不填就自动回答",
      lines: "每行一个回答",
      reset: "替我回答",
    },
    shown: "显示哪个程序",
    programs: {
      example: "示例",
      shared: "分享的",
      handed: "学生的",
      draft: "我的",
      starter: "模板",
      solution: "答案",
    },
    keep: { short: "保存", whole: "保存为我的程序" },
    keptBeside: "你的修改已存在“我的”→“其他版本”里。",
    readOnly: "这个程序只能看和运行，你自己的请写在“我的”里。",
    leaveEditor: "Ctrl+Enter 运行。Tab 缩进；先按 Esc 再按 Tab 离开编辑器。",
    mend: {
      button: (count) => `一键改正 ${grouped(count)} 处`,
      offer: "点一下编辑器里的“一键改正”，标出的地方就全改好了。",
    },
    link: {
      copyLink: "复制链接",
      copied: "链接已复制，程序就在链接里。",
      tooLong: "这个程序太长，链接里装不下。",
      opened: "这个程序是从链接里打开的，按“运行”才会运行。你自己的程序还在“我的”里。",
      badStep: (step) => `链接里的 step 必须是整数，不能是“${step}”。`,
      faults: {
        "too-long": (most) => `链接里的程序太长了。链接最多 ${grouped(most)} 个字符。`,
        damaged: () => "链接里的程序损坏了，可能是链接没有复制完整。请再要一次。",
      },
    },
  },
});
