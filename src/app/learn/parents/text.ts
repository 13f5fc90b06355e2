import { define } from "../../../i18n/define.ts";
import type { Part, StopId } from "../../../path/trail.ts";

type Skills = Partial<Record<StopId, string>>;

export const parentText = define({
  en: {
    title: "For parents",
    about:
      "A star test has fresh questions, gives no help, and counts first tries only. We say that your child can do something only once its test is passed.",
    shown: "What your child has shown",
    nothingProved: "No star test has been passed yet.",
    skills: {
      "moves-check": "Keeps the rules, and plans a few moves ahead.",
      "elephant-check": "Sees what is in the largest disk's way, and where it can wait.",
      "tiles-check": "Completes a program that uses itself. This is recursion.",
      "worlds-check": "Finds the same idea in dolls and trees: builds an answer from a smaller one.",
      "bundles-check": "Treats a small tower as one thing, and solves it as a puzzle of its own.",
      "next-check": "Says which small goal comes next, what is waiting, and how many moves it takes.",
      "rules-check": "Finds where the small tower must wait when the rules have changed.",
    } as Skills,
    levels: (finished: number, levels: number): string => `${finished} of ${levels} levels finished`,
    hard: "Where it is hard",
    finished: "Finished, with some trouble.",
    unfinished: "Not finished yet.",
    missed: (question: string, level: number): string =>
      `The star test missed “${question}” Level ${level} practises that.`,
    hardWhy:
      "These levels needed help, or took many extra moves, wrong tries or fresh starts. A level leaves this list when it earns three stars.",
    nothingHard: "Nothing stands out so far.",
    together: "One thing to try together",
    coins: "Three coins of different sizes and three saucers make a puzzle.",
    ideas: {
      moves: "Put a small coin on a large one. Ask: “The large one wants to move. What has to happen first?”",
      tell: "Be a robot. Your child says each move of two coins, and you do just that, even when it is wrong.",
      fridge:
        "With three coins, ask: “Before the largest can cross, where must all the others be? Why there?”",
      block:
        "Ask: “If you can move a tower of four, how would you move five? And when do you stop asking for help?”",
      worlds: "Break a piece off some broccoli. Ask: “Where is the whole thing again, only smaller?”",
      studio: "Make a drawing in the studio. Change one copy, and guess together what will grow.",
      ahead: "Ask: “Three coins take seven moves. Without trying, how many do four take?”",
      rules: "Let coins go only to the saucer beside them. Count the small tower's trips together.",
    } satisfies Record<Part, string>,
  },
  zh: {
    title: "给家长",
    about: "小挑战的题目是新的，没有提示，只算第一次回答。通过了小挑战，我们才说孩子“会了”。",
    shown: "孩子已经会了什么",
    nothingProved: "还没有通过小挑战。",
    skills: {
      "moves-check": "遵守规则，能往后想几步。",
      "elephant-check": "看得出谁挡了最大的盘，知道它们该去哪里等。",
      "tiles-check": "会补全一个“自己用自己”的程序。这就是递归。",
      "worlds-check": "在套娃和树里也认得出同一个办法：用小问题的答案，算出大问题。",
      "bundles-check": "会把一座小塔看成一个整体，当作一道小题来做。",
      "next-check": "说得出下一个小目标是什么、谁在等、一共要几步。",
      "rules-check": "规则变了，也能找出小塔该去哪里等。",
    },
    levels: (finished, levels) => `${levels} 关里过了 ${finished} 关`,
    hard: "哪里有困难",
    finished: "过了，但有些吃力。",
    unfinished: "还没有过。",
    missed: (question, level) => `小挑战里没答对“${question}”可以到第 ${level} 关练一练。`,
    hardWhy: "这些关用过提示，或者多走、答错、重来的次数比较多。这一关拿到三颗星，就会从这里去掉。",
    nothingHard: "目前没有发现明显的困难。",
    together: "可以一起试一试",
    coins: "三枚大小不同的硬币，加三个碟子，就是一副汉诺塔。",
    ideas: {
      moves: "把小硬币放在大硬币上，问：“大硬币想走，得先做什么？”",
      tell: "您来当机器人。孩子说一步，您就照着搬一步，说错了也照做。",
      fridge: "摆三枚硬币，问：“最大的要过去，其他的得先待在哪里？为什么？”",
      block: "问：“你会搬四层了，那五层怎么搬？什么时候就不用再叫帮手了？”",
      worlds: "掰一小朵西兰花，问：“哪里还有一整棵西兰花，只是小一点？”",
      studio: "一起在画室里画一幅。改一张小卡片，先猜猜会长成什么样。",
      ahead: "问：“三枚硬币要七步。不动手，你能算出四枚要几步吗？”",
      rules: "让硬币只能挪到旁边的碟子，一起数数小塔要走几趟。",
    },
  },
});
