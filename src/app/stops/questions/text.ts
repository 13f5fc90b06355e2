import { define } from "../../../i18n/define.ts";
import type { Topic } from "../../../path/questions/question.ts";

interface Wording {
  readonly ask: string;
  /** Said after a wrong answer, while the right one is shown. */
  readonly hint: string;
  /** Said after the right one. */
  readonly because: string;
}

const say = (ask: string, hint: string, because: string): Wording => ({ ask, hint, because });

export const questionText = define<Record<Topic, Wording>>({
  en: {
    lands: say(
      "Where may the glowing disk go?",
      "Big never goes on small.",
      "Yes! Nothing smaller is there.",
    ),
    room: say(
      "Quickest way home: where does 1 go?",
      "Bigger disks go home first. Then this one.",
      "Yes! That is the quickest way.",
    ),
    "in-way": say(
      "Who is in the elephant's way?",
      "Look on its back, and in the fridge.",
      "Yes! That one must make way.",
    ),
    wait: say("Where can the small ones wait?", "That peg is for the elephant.", "Yes! The spare peg helps."),
    bundle: say(
      "Where should the bundle go now?",
      "Is the elephant in the fridge yet?",
      "Yes! One of the three steps.",
    ),
    inner: say(
      "Small puzzle: where does its bundle go?",
      "Look at this elephant's fridge.",
      "Yes! The same trick again.",
    ),
    mixed: say(
      "Where must the bundle go first?",
      "Think from the biggest disk up.",
      "Yes! Now it is out of the way.",
    ),
    "first-goal": say(
      "Which picture must come first?",
      "First clear the elephant's way.",
      "Yes! First the bundle makes way.",
    ),
    "later-goal": say(
      "Which picture comes next?",
      "Bundle away, elephant in, bundle back.",
      "Yes! That is the next step.",
    ),
    "inner-goal": say(
      "Small puzzle: which picture comes first?",
      "Look at this elephant's fridge.",
      "Yes! The big goal can wait.",
    ),
    "first-move": say(
      "Quickest way: where does 1 go first?",
      "Think up from the elephant.",
      "Yes! Each makes way for the next.",
    ),
    waits: say(
      "The bundle made way. Who goes where?",
      "Where can the next bigger disk go?",
      "Yes! That one was waiting.",
    ),
    sum: say("How many moves in all?", "Add all three steps.", "Yes! Bundle, elephant, bundle."),
    count: say(
      "How many moves for the whole tower?",
      "The bundle twice, the elephant once.",
      "Yes! Twice the bundle, and one more.",
    ),
    "named-tile": say(
      "Which tile is missing?",
      "Bundle away, elephant in, bundle back.",
      "Yes! The program is whole.",
    ),
    "own-tile": say(
      "Which tile is missing?",
      "Bundle away, elephant in, bundle back.",
      "Yes! The program is whole.",
    ),
    "goes-on": say(
      "The small card is done. What comes next?",
      "The waiting card goes on where it stopped.",
      "Yes! The waiting card goes on.",
    ),
    dolls: say(
      "The inner doll has counted. How many altogether?",
      "Those inside, and one more.",
      "Yes! No need to open it.",
    ),
    sweets: say(
      "The inner doll has counted. How many sweets?",
      "Those inside, and its own.",
      "Yes! No need to open it.",
    ),
    "which-card": say(
      "Which card grows into this?",
      "Look where the first branches go.",
      "Yes! Every branch repeats the card.",
    ),
    leaves: say(
      "Each branch is that small tree. Count leaves.",
      "Add up the leaves of each small tree.",
      "Yes! Small trees make the big one.",
    ),
    neighbours: say(
      "Neighbours only: where must the bundle go?",
      "Where does the elephant go next?",
      "Yes! That is the quickest way.",
    ),
    "one-way": say(
      "One way only: where must the bundle go?",
      "Where does the elephant go next?",
      "Yes! That is the quickest way.",
    ),
  },
  zh: {
    lands: say("亮着的圆盘能去哪里？", "大盘不能压小盘。", "对！那里没有更小的。"),
    room: say("想最快到家，1 号去哪里？", "大盘先回家，再轮到它。", "对！这样最快。"),
    "in-way": say("谁挡了大象的路？", "看看它背上，再看看冰箱。", "对！就是它挡了路。"),
    wait: say("挡路的去哪里等？", "那根柱子要留给大象。", "对！这根柱子来帮忙。"),
    bundle: say("这一捆现在去哪里？", "大象进冰箱了吗？", "对！还是那三步。"),
    inner: say("小题里，这一捆去哪里？", "看这只大象的冰箱。", "对！还是同一个办法。"),
    mixed: say("这一捆先去哪里？", "从最大的往上想。", "对！它不挡路了。"),
    "first-goal": say("先要做到哪张图？", "先给大象让路。", "对！这一捆先让路。"),
    "later-goal": say("接下来是哪张图？", "搬开，送大象，再盖上。", "对！下一步就是它。"),
    "inner-goal": say("小题里，先做哪张图？", "看这只大象的冰箱。", "对！大目标先等着。"),
    "first-move": say("想最快，1 号先去哪里？", "从大象往上想。", "对！一个给一个让路。"),
    waits: say("路让开了，谁去哪里？", "大一号的，能去哪里？", "对！它一直在等。"),
    sum: say("一共要走几步？", "把三张图的步数加起来。", "对！一捆，大象，一捆。"),
    count: say("整座塔要走几步？", "一捆走两趟，大象走一步。", "对！两趟，再加一步。"),
    "named-tile": say("少了哪块积木？", "搬开，送大象，再盖上。", "对！程序补好了。"),
    "own-tile": say("少了哪块积木？", "搬开，送大象，再盖上。", "对！程序补好了。"),
    "goes-on": say("小卡片做完了，接着做哪块？", "等着的卡片，接着往下做。", "对！等着的卡片接着做。"),
    dolls: say("里面的数好了，一共几个？", "里面的，再加它自己。", "对！不用再打开了。"),
    sweets: say("里面的数好了，一共几颗？", "里面的，再加它自己的。", "对！不用再打开了。"),
    "which-card": say("哪张卡片会长成这样？", "看第一次分叉朝哪里。", "对！每个分叉都像卡片。"),
    leaves: say("每枝是小树，共几片叶子？", "把小树的叶子加起来。", "对！大树由小树组成。"),
    neighbours: say("只走隔壁，这一捆去哪里？", "大象接下来去哪里？", "对！这样最快。"),
    "one-way": say("顺着箭头，这一捆去哪里？", "大象接下来去哪里？", "对！这样最快。"),
  },
});
