import { define } from "../../../i18n/define.ts";
import type { Chapter } from "../../../path/levels.ts";

export const parentText = define({
  en: {
    title: "For parents",
    about:
      "Each chapter ends with a star test: fresh questions, no help, first tries only. We say that your child can do something only once that is passed.",
    canDo: "What your child can do",
    nothingProved: "No star test has been passed yet.",
    skills: {
      moves: "Keeps the rules, and plans a few moves ahead.",
      elephant: "Sees what is in the largest disk's way, and where it can wait.",
      bundles: "Treats a small tower as one thing, and solves it as a puzzle of its own.",
      next: "Says which small goal comes next, what is waiting, and how many moves it takes.",
      tiles: "Completes a program that uses itself. This is recursion.",
      rules: "Finds where the small tower must wait when the rules have changed.",
    } satisfies Record<Chapter, string>,
    underWay: "Under way",
    levels: (finished: number, levels: number): string => `${finished} of ${levels} levels`,
    hard: "Where it is hard",
    hardWhy:
      "Help was needed here, or there were many slips, or a star test missed the idea. Three stars, there or in a test of its idea, take a level off this list.",
    nothingHard: "Nothing stands out so far.",
    table: "One question for the table",
    coins: "Three coins of different sizes and three saucers make a puzzle.",
    questions: {
      moves: "“The small coin is on the big one, and the big one wants to move. What has to happen first?”",
      elephant: "“Before the biggest coin can cross, where must all the others be? Why there?”",
      bundles: "“If you can move a tower of four, how would you move a tower of five?”",
      next: "“Three coins take seven moves. Without trying, how many do four take?”",
      tiles: "“Your block uses itself. Why doesn't it go on forever?”",
      rules: "“If coins may only go to the saucer beside them, how many trips does the small tower make?”",
    } satisfies Record<Chapter, string>,
  },
  zh: {
    title: "给家长",
    about: "每一章最后有一个小挑战：题目是新的，没有提示，只算第一次回答。通过了小挑战，我们才说孩子“会了”。",
    canDo: "孩子已经会了",
    nothingProved: "还没有通过小挑战。",
    skills: {
      moves: "遵守规则，能往后想几步。",
      elephant: "看得出谁挡了最大的盘，知道它们该去哪里等。",
      bundles: "会把一座小塔看成一个整体，当作一道小题来做。",
      next: "说得出下一个小目标是什么、谁在等、一共要几步。",
      tiles: "会补全一个“自己用自己”的程序。这就是递归。",
      rules: "规则变了，也能找出小塔该去哪里等。",
    },
    underWay: "正在学",
    levels: (finished, levels) => `${levels} 关里过了 ${finished} 关`,
    hard: "哪里有困难",
    hardWhy:
      "这些关用过提示，或者错得比较多，或者在小挑战里没答对。这一关拿到三颗星，或者通过考它的小挑战，就会从这里去掉。",
    nothingHard: "目前没有发现明显的困难。",
    table: "饭桌上可以问一问",
    coins: "三枚大小不同的硬币，加三个碟子，就是一副汉诺塔。",
    questions: {
      moves: "“小硬币压着大硬币，大硬币想走，得先做什么？”",
      elephant: "“最大的硬币要过去，其他的得先待在哪里？为什么？”",
      bundles: "“你会搬四层了，那五层怎么搬？”",
      next: "“三枚硬币要七步。不动手，你能算出四枚要几步吗？”",
      tiles: "“你的积木自己叫自己，为什么不会一直叫下去？”",
      rules: "“如果硬币只能挪到旁边的碟子，小塔要来回走几趟？”",
    },
  },
});
