import { define } from "../../i18n/define.ts";

/** The modes stand as a teacher's week goes: the lesson, its race and its paper, then work to set and to mark. */
export const classText = define({
  en: {
    title: "For the classroom",
    parts: "Classroom tools",
    modes: {
      lesson: "Lead a lesson",
      race: "Race",
      sheets: "Worksheets",
      puzzle: "Set a puzzle",
      task: "Write a task",
      marking: "Marking",
    },
  },
  zh: {
    title: "课堂工具",
    parts: "课堂工具",
    modes: {
      lesson: "上课",
      race: "比赛",
      sheets: "练习纸",
      puzzle: "摆局面",
      task: "出题",
      marking: "批改",
    },
  },
});
