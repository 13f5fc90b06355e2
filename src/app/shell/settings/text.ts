import { define } from "../../../i18n/define.ts";
import { counted } from "../../../i18n/numbers.ts";
import type { ArchiveError } from "../../../storage/archive.ts";

import { MOST_LEARNERS } from "../../../storage/learners.ts";

export const settingsText = define({
  en: {
    theme: "Colours",
    themes: { system: "Automatic", light: "Light", dark: "Dark" },
    sound: "Sounds",
    readAloud: "Read each sentence in Learn aloud",
    pinyin: "Pinyin in Learn",
    reduceMotion: "Reduce motion",
    shortcuts: "Keys work anywhere on the page",
    keys: "Choose a peg with 1, 2, 3 or A, B, C, or with the arrows and Enter. Esc puts the disk down.",
    progress: "Progress, saved in this browser only",
    export: "Export",
    import: "Import",
    erase: "Erase",
    eraseQuestion:
      "Erase all stars, games, records, lessons, drafts and race results? This cannot be undone.",
    eraseOne: (name: string): string =>
      `Erase all of ${name}'s progress? The others keep theirs. This cannot be undone.`,
    eraseEveryone: "Remove every learner, with all their progress? This cannot be undone.",
    erased: "All progress is erased.",
    erasedOne: (name: string): string => `${name}'s progress is erased.`,
    whose: "Whose progress",
    everyone: "Everyone",
    imported: "Everything in the file is imported.",
    importedPart: "Imported, but not everything. ",
    left: {
      unsaved: (count: number): string =>
        `This browser's storage is full or blocked: ${counted(count, "item")} could not be saved, and will be gone when the page closes. `,
      displaced: (count: number): string =>
        `Left out, because your own is in progress here: ${counted(count, "game")} or ${count === 1 ? "draft" : "drafts"}. `,
      unknown: (count: number): string =>
        `Left out, because this version cannot read them: ${counted(count, "item")}. `,
    },
    keepFile: "Keep the file.",
    importErrors: {
      "not-ours": "This is not a Hanoi Lab progress file.",
      newer: "This file is from a newer version of Hanoi Lab.",
      damaged: "This file is damaged.",
      "too-many": `With this file, there would be more than ${MOST_LEARNERS} learners.`,
    } satisfies Record<ArchiveError, string>,
    tooLarge: (megabytes: number): string => `This file is larger than the limit of ${megabytes} MB.`,
    unchanged: " Nothing was changed.",
    oneFile: "Download the app as one offline file",
    licences: "Third-party licences",
  },
  zh: {
    theme: "配色",
    themes: { system: "自动", light: "浅色", dark: "深色" },
    sound: "音效",
    readAloud: "在“学”里自动读出每句话",
    pinyin: "在“学”里显示拼音",
    reduceMotion: "减少动画",
    shortcuts: "在整个页面使用快捷键",
    keys: "按 1、2、3 或 A、B、C 选柱子，也可以用方向键和回车。按 Esc 放回圆盘。",
    progress: "进度（只保存在这个浏览器里）",
    export: "导出",
    import: "导入",
    erase: "清除",
    eraseQuestion: "要清除所有的星星、游戏、纪录、课程、草稿和比赛成绩吗？清除后无法恢复。",
    eraseOne: (name) => `要清除“${name}”的全部进度吗？其他人的不受影响。清除后无法恢复。`,
    eraseEveryone: "要删除所有人和他们的全部进度吗？删除后无法恢复。",
    erased: "进度已全部清除。",
    erasedOne: (name) => `“${name}”的进度已清除。`,
    whose: "谁的进度",
    everyone: "所有人",
    imported: "文件里的内容已全部导入。",
    importedPart: "已导入，但不是全部。",
    left: {
      unsaved: (count) => `浏览器的存储空间已满或被禁用，有 ${count} 项没能保存，关闭页面后就会丢失。`,
      displaced: (count) => `有 ${count} 个游戏或草稿没有导入，因为这里的那一个还在进行中。`,
      unknown: (count) => `有 ${count} 项没有导入，因为这个版本读不懂。`,
    },
    keepFile: "请留好这个文件。",
    importErrors: {
      "not-ours": "这不是汉诺塔实验室的进度文件。",
      newer: "这个文件来自更新的版本。",
      damaged: "这个文件损坏了。",
      "too-many": `加上这个文件里的人，就超过 ${MOST_LEARNERS} 个了。`,
    },
    tooLarge: (megabytes) => `这个文件超过了 ${megabytes} MB 的上限。`,
    unchanged: "原有进度没有改动。",
    oneFile: "下载单文件离线版",
    licences: "第三方许可证",
  },
});
