import { define } from "../../i18n/define.ts";
import { counted, grouped } from "../../i18n/numbers.ts";

export const towerText = define({
  en: {
    underRules: (goal: string, summary: string): string =>
      `Move n disks from A to ${goal}. ${summary} Call move(source, goal), or paste a whole program.`,
    asProgram: (goal: string, summary: string, counts: boolean): string =>
      `Read n, and move n disks from A to ${goal} in the fewest moves. ${summary} ${counts ? "Print the number of moves." : "Print each move on a line, as in `A -> B`."}`,
    comments: {
      base: "Base case: one disk needs no help.",
      steps: {
        away: "1. Move n - 1 disks to the spare peg.",
        across: "2. Move disk n: move(source, goal)",
        back: "3. Move n - 1 disks onto it.",
      },
      prompt: "How many disks? ",
    },
    smallest: (disks: number): string => `The smallest tower that fails has ${counted(disks, "disk")}.`,
    tried: {
      allSizes: (most: number, also?: number): string =>
        `It works for every size from 1 to ${most} disks${also ? `, and for ${also}` : ""}.`,
      someSizes: (sizes: readonly number[]): string =>
        `It works for these numbers of disks: ${sizes.join(", ")}.`,
      ownSizes: (sizes: readonly number[]): string =>
        `Only ${sizes.join(", ")} ${String(sizes) === "1" ? "disk" : "disks"} could be tried, because we found no way to change the size.`,
      refused: (sizes: readonly number[]): string => `It turned down ${sizes.join(", ")}.`,
      reached: (pegs: readonly string[]): string =>
        `The tower reached peg ${pegs.join(" or ")}${pegs.length > 1 ? ", not the same one each time" : ""}.`,
      recursive: "A function called itself.",
    },
    towers: (number: number, of: number): string =>
      `The program moved ${of} towers, and this is number ${number}.`,
    ran: "The program ran to its end, and no move was seen, so there is nothing to judge.",
    showMoves:
      'To show a move, call move("A", "B"), keep the disks in a list for each peg, or print a line such as A -> B.',
    wantsInput:
      "The program could not go on with these answers. Type what it asks for in Input, one answer a line, and press Run.",
    sources: {
      move: "The moves are the program's calls of move.",
      stacks: "The moves are the changes to the program's own lists.",
      returned: "The moves are the list that the program's function returned.",
      gathered: "The moves are what the program's function adds to a list.",
      printed: "The moves are what the program printed.",
    },
    cutShort: (moves: number): string =>
      `The whole list was judged, but the board replays at most ${grouped(moves)} moves.`,
    rightOnly: {
      lists:
        "The program's own moves are right, but it prints them wrongly. The board shows them as they are printed.",
      printed:
        "What it prints is a shortest solution, but the moves in its lists differ, so we cannot tell which to judge. To settle it, call move for each move.",
    },
    wrongTotal: (total: number, moves: number): string =>
      `It prints a total of ${grouped(total)}, but it made ${counted(moves, "move")}.`,
    changed: (line: number): string => `To try other sizes, we changed the number on line ${line}.`,
    called: (call: string): string => `We called the function ourselves, as in ${call}.`,
    typedOut:
      "The moves are typed out in the program, so it solves no other size. The task is to work them out by recursion.",
    untried: {
      small: {
        title: "Too small to judge",
        why: "One or two disks prove little, and we found no way to give this program more. Run it with three disks or more.",
      },
      tall: {
        title: "Too tall to judge",
        why: "This tower has too many moves to follow, and we found no way to give the program fewer disks. Run it with eight or fewer.",
      },
      unsized: {
        title: "Size not known",
        why: "The text does not say how many disks it had to move, and a list for one disk too few looks just as right.",
      },
    },
    fromLargest: "In this program disk 1 is the largest. On the board it is the smallest.",
    crashedAfter: "After that move, the program also stopped with an error.",
    row: {
      sizes: (sizes: string): string => `Disks: ${sizes}`,
      only: (sizes: string): string => `Disks: ${sizes} only`,
      endsOn: (sizes: string, pegs: readonly string[]): string => `${sizes}; ends on ${pegs.join(" or ")}`,
      failsAt: (disks: number): string => `Fails at ${counted(disks, "disk")}`,
      ran: "It ran to its end, and no move was seen.",
    },
  },
  zh: {
    underRules: (goal, summary) =>
      `把 n 个圆盘从 A 搬到 ${goal}。${summary}可以调用 move(起点, 终点)，也可以粘贴完整的程序。`,
    asProgram: (goal, summary, counts) =>
      `读入 n，用最少的步数把 n 个圆盘从 A 搬到 ${goal}。${summary}${counts ? "输出步数。" : "每行输出一步，例如 `A -> B`。"}`,
    comments: {
      base: "递归出口：只有一个盘，直接搬。",
      steps: {
        away: "1. 把 n - 1 个盘搬到帮忙的柱子 spare。",
        across: "2. 搬 n 号盘：move(source, goal)",
        back: "3. 把 n - 1 个盘盖回去。",
      },
      prompt: "几个圆盘？",
    },
    smallest: (disks) => `从小往大试，搬 ${disks} 个圆盘时就出错了。`,
    tried: {
      allSizes: (most, also) => `1 到 ${most} 个圆盘全都正确${also ? `，${also} 个也正确` : ""}。`,
      someSizes: (sizes) => `${sizes.join("、")} 个圆盘都正确。`,
      ownSizes: (sizes) => `我们没法改这个程序的圆盘数，所以只试了 ${sizes.join("、")} 个圆盘。`,
      refused: (sizes) => `程序不接受 ${sizes.join("、")} 个圆盘。`,
      reached: (pegs) => `塔搬到了 ${pegs.join(" 或 ")} 柱${pegs.length > 1 ? "，每次不一定是同一根" : ""}。`,
      recursive: "有函数调用了自己。",
    },
    towers: (number, of) => `程序搬了 ${of} 座塔，这是第 ${number} 座。`,
    ran: "程序运行完了，但没有看到任何移动，所以不作评判。",
    showMoves:
      '要让我们看到移动，可以调用 move("A", "B")，每根柱子用一个列表存放圆盘，或者输出 A -> B 这样的一行。',
    wantsInput: "用这些回答，程序没法继续。请把它要的内容填到“输入”里，每行一个，再按“运行”。",
    sources: {
      move: "这些步骤来自程序对 move 的调用。",
      stacks: "这些步骤来自程序自己的列表的变化。",
      returned: "这些步骤来自函数返回的列表。",
      gathered: "这些步骤来自函数加到列表里的内容。",
      printed: "这些步骤来自程序的输出。",
    },
    cutShort: (moves) => `全部步骤都检查过了，但最多只回放 ${grouped(moves)} 步。`,
    rightOnly: {
      lists: "程序自己搬得没错，但输出的步骤不对。这里按输出的步骤回放。",
      printed:
        "输出是一组最优解，但列表里的步骤和它不一样，所以没法确定该评哪一个。每走一步调用一次 move，就能分清。",
    },
    wrongTotal: (total, moves) => `程序输出的总步数是 ${grouped(total)}，实际走了 ${grouped(moves)} 步。`,
    changed: (line) => `为了试别的圆盘数，我们改了第 ${line} 行的数。`,
    called: (call) => `我们自己调用了这个函数，例如 ${call}。`,
    typedOut: "这些步骤是一步一步写死在程序里的，换个圆盘数就不行了。这道题要用递归把步骤算出来。",
    untried: {
      small: {
        title: "圆盘太少，无法评判",
        why: "一两个圆盘说明不了问题，我们又没法让这个程序多搬几个。请用三个或更多的圆盘运行。",
      },
      tall: {
        title: "圆盘太多，无法评判",
        why: "这座塔的步数太多，跟不下来，我们又没法让这个程序少搬几个。请用八个以内的圆盘运行。",
      },
      unsized: {
        title: "圆盘数不明",
        why: "这份输出没有写明要搬几个圆盘，而少搬一个的步骤看起来也是对的。",
      },
    },
    fromLargest: "这个程序里 1 号盘最大，而图上 1 号盘最小。",
    crashedAfter: "这一步之后，程序还出错停止了。",
    row: {
      sizes: (sizes) => `${sizes} 个圆盘`,
      only: (sizes) => `只有 ${sizes} 个圆盘`,
      endsOn: (sizes, pegs) => `${sizes}，搬到了 ${pegs.join(" 或 ")}`,
      failsAt: (disks) => `${disks} 个圆盘时出错`,
      ran: "程序运行完了，但没有看到任何移动。",
    },
  },
});
