import { define } from "../../../../i18n/define.ts";

import type { Peg } from "../../../../puzzle/position.ts";

export const buildText = define({
  en: {
    title: "Build on what you know",
    summary: "Every tower you solve becomes a tool for the next.",
    tools: "Your tools",
    tool: (disks: number | "n"): string => `Move ${disks}`,
    recipe: (disks: number | "n"): string => {
      const smaller = disks === "n" ? "n−1" : disks - 1;
      return disks === 2 ? "by hand" : `move ${smaller}, disk ${disks}, move ${smaller}`;
    },
    byHand: "Move this tower of 2 to C by hand. You will only have to do it once!",
    earned: (disks: number): string =>
      `You earned “Move ${disks}”! From now on the board can move a tower of ${disks} for you.`,
    choose: (disks: number, goal: Peg): string =>
      `Now ${disks} disks, to ${goal}. Which tool gets everything off disk ${disks}?`,
    chooseAgain: (disks: number): string => `Disk ${disks} is home. Which tool brings the others?`,
    tooSmall: (tool: number, needed: number): string =>
      `“Move ${tool}” carries only ${tool} disks. Count them: there are ${needed} to carry.`,
    where: (disks: number): string => `Move ${disks}… to where? Tap the peg.`,
    working: (disks: number): string => `“Move ${disks}” is at work, one disk at a time…`,
    largest: (disks: number): string => `Your tool clears the way. Move disk ${disks} yourself.`,
    end: "The same three steps every time: move n−1, disk n, move n−1. That is “Move n”, and that is recursion!",
  },
  zh: {
    title: "会了就能用",
    summary: "搬好一座塔，就多一个本领。",
    tools: "你的本领",
    tool: (disks) => `搬 ${disks} 层`,
    recipe: (disks) => {
      const smaller = disks === "n" ? "n−1" : disks - 1;
      return disks === 2 ? "亲手搬" : `搬 ${smaller} 层，${disks} 号盘，搬 ${smaller} 层`;
    },
    byHand: "亲手把这座 2 层的塔搬到 C 柱。亲手搬一遍就学会了！",
    earned: (disks) => `你学会了“搬 ${disks} 层”！以后 ${disks} 层的塔，按一下，它就会自动搬好。`,
    choose: (disks, goal) =>
      `现在把 ${disks} 层搬到 ${goal} 柱。用哪个本领，能把 ${disks} 号盘上面的都搬开？`,
    chooseAgain: (disks) => `${disks} 号盘到家了。用哪个本领把其余的搬过来？`,
    tooSmall: (tool, needed) => `“搬 ${tool} 层”不够用。数一数，要搬的有 ${needed} 层。`,
    where: (disks) => `搬 ${disks} 层……搬到哪里？点一下那根柱子。`,
    working: (disks) => `“搬 ${disks} 层”正在一个一个地搬……`,
    largest: (disks) => `你的本领把路让开了。${disks} 号盘由你来搬。`,
    end: "每次都是同样的三步：搬 n−1 层，搬 n 号盘，再搬 n−1 层。这就是“搬 n 层”，这就是递归！",
  },
});
