import { define } from "../../../../i18n/define.ts";
import type { Task } from "../../../../puzzle/three-steps.ts";

export const fridgeText = define({
  en: {
    title: "The elephant in the fridge",
    summary: "Any tower takes just three steps.",
    riddle:
      "How do you put an elephant in a fridge? In three steps: open the door, put it in, close the door!",
    wrap: "Disk 3 is our elephant, and the disks on it are the door. Tap them to wrap them in one bundle.",
    wrapWrong: "That peg is empty. Tap the tower.",
    guided: {
      1: "Step 1, open the door: carry the whole bundle to B.",
      2: "Step 2, put the elephant in: move disk 3 to C.",
      3: "Step 3, close the door: carry the bundle to C.",
    },
    guidedDone: "Three steps, and the tower is on C! Would that work for a taller one?",
    taller: ({ disks, from, to }: Task): string =>
      `These ${disks} disks must go from ${from} to ${to}. Tap the tower to wrap all but the elephant.`,
    free: {
      1: "Open the door. You choose: where must the bundle go?",
      2: "The door is open. What comes next?",
      3: "The elephant is in. And now?",
    },
    tallerDone: "Still three steps! One more, even taller.",
    end: "However tall the tower: bundle away, largest disk across, bundle back on top.",
  },
  zh: {
    title: "把大象装进冰箱",
    summary: "不管多高的塔，都只要三步。",
    riddle: "把大象装进冰箱，要几步？三步：打开门，装进去，关上门！",
    wrap: "3 号盘就是大象，压着它的圆盘是冰箱门。点一下，把它们捆成一捆。",
    wrapWrong: "这根柱子是空的，点那座塔吧。",
    guided: {
      1: "第 1 步，打开门：把这一捆整个搬到 B 柱。",
      2: "第 2 步，装大象：把 3 号盘搬到 C 柱。",
      3: "第 3 步，关上门：把这一捆搬到 C 柱。",
    },
    guidedDone: "只用三步，塔就到了 C 柱！再高一点的塔也行吗？",
    taller: ({ disks, from, to }) =>
      `这座 ${disks} 层的塔要从 ${from} 柱去 ${to} 柱。点一下塔，把大象上面的都捆起来。`,
    free: {
      1: "先打开门。你来决定：这一捆该放到哪里？",
      2: "门打开了，接下来呢？",
      3: "大象进去了，最后呢？",
    },
    tallerDone: "还是三步！再来一座更高的。",
    end: "塔再高也是三步：搬开一捆，搬最大的盘，再把这一捆盖回去。",
  },
});
