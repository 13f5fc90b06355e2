import { define } from "../../../i18n/define.ts";
import type { SetTask } from "../../../marking/exercises/tasks.ts";

interface Wording {
  readonly statement: string;
  /** The smaller problem, the base case, and how they join. */
  readonly hints: readonly [string, string, string];
  /** Said after a pass. It is about the exercise, and so holds for any style of solution. */
  readonly idea: string;
}

const en: Record<SetTask, Wording> = {
  moves: {
    statement:
      "Write moves(n): the fewest moves for a tower of n disks. Let the function call itself for a smaller tower.",
    hints: [
      "The top n − 1 disks travel twice, and the largest moves once between.",
      "Trust that moves(n - 1) already gives the right number for the smaller tower.",
      "Return twice moves(n - 1), plus 1.",
    ],
    idea: "The base case is right, and each size is right if the one below it is, so the smaller call can be trusted: T(n) = 2T(n-1) + 1, for two bundles and one disk.",
  },
  factorial: {
    statement: "Write factorial(n): 1 × 2 × … × n, by recursion. factorial(0) is 1.",
    hints: [
      "1 × 2 × 3 × 4 is (1 × 2 × 3) × 4. The part in brackets is a smaller factorial.",
      "The base case is the one that needs no call: when n is 0, return 1.",
      "Otherwise return n times factorial(n - 1).",
    ],
    idea: "Each call has its own n, and every chain of calls ends in the base case, which is why the smaller call can be trusted.",
  },
  total: {
    statement: "Write total(items): the sum of a list of numbers, by recursion. An empty list gives 0.",
    hints: [
      "A list is its first item, and a shorter list behind it.",
      "The base case is the empty list.",
      "Return the first item plus the total of the rest: items[1:] in Python, items.slice(1) in JavaScript.",
    ],
    idea: "What shrinks need not be a number: a shorter list is a smaller problem too, down to the base case.",
  },
  reverse: {
    statement:
      'Write reverse(text): the text backwards, by recursion. reverse("cat") is "tac", and the text may be empty.',
    hints: [
      "If the rest of the text were already reversed, where would its first letter go?",
      "The base case is the empty text: it is its own reverse.",
      "Return the reverse of the rest, followed by the first letter.",
    ],
    idea: "Order matters: calls return in the opposite order to the one in which they began, starting from the base case.",
  },
  gcd: {
    statement:
      "Write gcd(a, b): the greatest number that divides both, by recursion. Either may be 0: gcd(5, 0) is 5.",
    hints: [
      "Whatever divides a and b also divides the remainder a % b.",
      "The base case: when b is 0, the answer is a.",
      "Otherwise return gcd(b, a % b).",
    ],
    idea: "Smaller need not mean one less: any step will do that is sure to reach the base case.",
  },
  fib: {
    statement:
      "Each Fibonacci number is the sum of the two before it: 0, 1, 1, 2, 3, 5… Write fib(n) by recursion; fib(0) is 0.",
    hints: [
      "This time one call needs the answers of two smaller calls.",
      "So the base case must cover two sizes: fib(0) is 0, and fib(1) is 1.",
      "Otherwise return fib(n - 1) + fib(n - 2).",
    ],
    idea: "An answer can rest on two smaller ones, and unless they are remembered or passed along, the same calls come again and again.",
  },
  stairs: {
    statement:
      "You climb one or two stairs at a time. Write stairs(n): the ways to climb n, by recursion. stairs(1) is 1, and n goes up to 40.",
    hints: [
      "Your last stride came from stair n − 1 or from stair n − 2. Add the ways to reach each.",
      "The base case: one stair has 1 way, and two stairs have 2.",
      "For 40, that is millions of repeated calls. Keep each answer in a dict or Map outside the function, and look there first.",
    ],
    idea: "An answer that is kept need not be worked out again, which spares millions of calls.",
  },
  search: {
    statement:
      "Write search(items, x): the index of x in a sorted list, or -1, by recursion. The list may be empty. Use about log n calls.",
    hints: [
      "Look at the middle item. If it is not x, then x can be in only one half.",
      "Add two parameters with defaults, low and high, for the part that is left. The base case is an empty part.",
      "Return the middle index if x is there. Else return the search of one half, without the middle.",
    ],
    idea: "A call that halves its problem reaches the base case fast: twice the items cost only one more halving.",
  },
  permutations: {
    statement:
      'Write permutations(text): a list of every order of its letters, by recursion. "ab" gives ["ab", "ba"], and "" gives [""].',
    hints: [
      "Any letter can come first. After it comes every order of the other letters.",
      'The base case is the empty text. It has one order, so return [""], not [].',
      "Loop over the places. For each, put that letter before every permutation of the text without it.",
    ],
    idea: "A call can return many answers at once, and its caller builds on each of them.",
  },
  sort: {
    statement:
      "Write sort(items): return the numbers in rising order, by recursion. The list may be empty, or hold a number twice.",
    hints: [
      "Cut the list in two, and trust sort to order each half.",
      "The base case: a list of one item, or none, is already sorted.",
      "Merge the two sorted halves: keep taking the smaller of their first items, then add what is left.",
    ],
    idea: "Divide and conquer: trust the smaller calls to sort their parts, and all that is left is to put those together.",
  },
  hanoi: {
    statement:
      "Move n disks from A to C. Call move(source, goal), or paste a whole program that prints its moves or keeps three lists.",
    hints: [
      "Treat the top n − 1 disks as one bundle. Moving it is the same puzzle, so trust hanoi to do it.",
      "The bundle goes from source to spare, so in that call the goal is the spare peg.",
      "Call hanoi(n - 1, source, goal, spare), move the largest disk, then call hanoi(n - 1, spare, source, goal).",
    ],
    idea: "The bundle must travel twice and the largest disk once, so the moves are T(n) = 2T(n-1) + 1, which from the base case T(1) = 1 makes 2ⁿ − 1.",
  },
  "kth-move": {
    statement:
      'Write kth(n, k, source, spare, goal): move k of the shortest solution, counted from 1, such as "AC". Use recursion; n goes up to 50.',
    hints: [
      "The first bundle takes 2 ** (n - 1) - 1 moves. Is move k among them, just after them, or later?",
      "The base case: move 2 ** (n - 1) is the largest disk's, so return source + goal.",
      "Else ask only the bundle that holds move k. For the second one, subtract 2 ** (n - 1) from k.",
    ],
    idea: "When you know how large each part is, you can skip it unseen: one path down the tree finds any move.",
  },
};

const zh: Record<SetTask, Wording> = {
  moves: {
    statement: "写出 moves(n)：搬 n 个圆盘最少要几步。让函数调用自己，去算更小的塔。",
    hints: [
      "上面的 n − 1 个盘要搬两趟，中间再搬一次最大的盘。",
      "放心地认为 moves(n - 1) 已经算对了小塔的步数。",
      "返回 moves(n - 1) 的两倍，再加 1。",
    ],
    idea: "递归出口是对的，小一号的对了、大一号的也就对，所以更小的调用可以放心用：两趟小塔加一个大盘，T(n) = 2T(n-1) + 1。",
  },
  factorial: {
    statement: "用递归写出 factorial(n)：1 × 2 × … × n。factorial(0) 是 1。",
    hints: [
      "1 × 2 × 3 × 4 就是 (1 × 2 × 3) × 4，括号里是一个更小的阶乘。",
      "递归出口就是不用再调用的情况：n 是 0 时，返回 1。",
      "否则返回 n 乘以 factorial(n - 1)。",
    ],
    idea: "每次调用都有自己的 n，一路调用下去总会到达递归出口，所以更小的调用可以放心用。",
  },
  total: {
    statement: "用递归写出 total(items)：求列表里各数的和。空列表的和是 0。",
    hints: [
      "一个列表，就是第一个数加上后面更短的列表。",
      "递归出口是空列表。",
      "返回第一个数加上其余部分的和。其余部分在 Python 里是 items[1:]，在 JavaScript 里是 items.slice(1)。",
    ],
    idea: "变小的不一定是数：更短的列表也是更小的问题，一直短到递归出口为止。",
  },
  reverse: {
    statement: '用递归写出 reverse(text)：把字符串倒过来。reverse("cat") 是 "tac"，字符串可能是空的。',
    hints: [
      "假如后面的部分已经倒好了，第一个字符该放在哪里？",
      "递归出口是空字符串：倒过来还是它自己。",
      "返回其余部分倒过来的结果，再接上第一个字符。",
    ],
    idea: "顺序很重要：从递归出口开始，后调用的先返回。",
  },
  gcd: {
    statement: "用递归写出 gcd(a, b)：a 和 b 的最大公约数。其中一个可能是 0：gcd(5, 0) 是 5。",
    hints: [
      "a 和 b 的公约数，也一定是余数 a % b 的约数。",
      "递归出口：b 是 0 时，答案就是 a。",
      "否则返回 gcd(b, a % b)。",
    ],
    idea: "“更小”不一定是减 1：只要保证能走到递归出口，怎样变小都行。",
  },
  fib: {
    statement: "斐波那契数列里，每个数是前两个数的和：0、1、1、2、3、5……用递归写出 fib(n)，fib(0) 是 0。",
    hints: [
      "这一次，一个调用要用到两个更小的调用的结果。",
      "所以递归出口要管两种情况：fib(0) 是 0，fib(1) 是 1。",
      "否则返回 fib(n - 1) + fib(n - 2)。",
    ],
    idea: "一个答案可以来自两个更小的答案；如果不把它们记下来或传下去，同样的调用就会一再出现。",
  },
  stairs: {
    statement:
      "每次可以上 1 级或 2 级台阶。用递归写出 stairs(n)：上 n 级有几种走法。stairs(1) 是 1，n 最大是 40。",
    hints: [
      "最后一步不是从第 n − 1 级上来，就是从第 n − 2 级上来。把两边的走法加起来。",
      "递归出口：1 级有 1 种走法，2 级有 2 种。",
      "n 是 40 时会有上亿次重复调用。在函数外面用字典或 Map 记下每个答案，先查再算。",
    ],
    idea: "记下来的答案不用再算一遍，上亿次调用就这样省掉了。",
  },
  search: {
    statement:
      "用递归写出 search(items, x)：x 在有序列表里的下标，没有就是 -1。列表可能是空的。调用次数要在 log n 左右。",
    hints: [
      "先看正中间的数。如果不是 x，那么 x 只可能在其中一半里。",
      "加两个带默认值的参数 low 和 high，表示还剩下的范围。范围空了，就是递归出口。",
      "中间正好是 x 就返回它的下标，否则返回在某一半里查找的结果，不要再包括中间那个。",
    ],
    idea: "每次把问题减半，很快就能到递归出口：数多一倍，也只要多分一次。",
  },
  permutations: {
    statement: '用递归写出 permutations(text)：列出各字符的所有排列。"ab" 得到 ["ab", "ba"]，"" 得到 [""]。',
    hints: [
      "每个字符都可以排在第一个，后面接上其余字符的所有排列。",
      '递归出口是空字符串。它有一种排列，所以返回 [""]，而不是 []。',
      "用循环依次取出每个位置的字符，把它放到其余字符的每一种排列前面。",
    ],
    idea: "一次调用可以带回许多个答案，调用它的那一层再逐个接着用。",
  },
  sort: {
    statement: "用递归写出 sort(items)：返回从小到大排好的列表。列表可能是空的，也可能有相同的数。",
    hints: [
      "把列表分成两半，放心地让 sort 把每一半排好。",
      "递归出口：只有一个数或者没有数的列表，本来就是排好的。",
      "合并排好的两半：每次取两边开头较小的那个，最后接上剩下的。",
    ],
    idea: "这就是分治：相信更小的调用会把各自的部分排好，自己只管把它们合起来。",
  },
  hanoi: {
    statement:
      "把 n 个圆盘从 A 搬到 C。可以调用 move(起点, 终点)，也可以粘贴完整的程序：输出步骤或者用三个列表都行。",
    hints: [
      "把上面的 n − 1 个盘看成一个整体。搬它还是同一道题，放心交给 hanoi。",
      "这个整体要从 source 搬到 spare，所以在这次调用里，goal 是帮忙的柱子。",
      "先调用 hanoi(n - 1, source, goal, spare)，再搬最大的盘，最后调用 hanoi(n - 1, spare, source, goal)。",
    ],
    idea: "小塔必须搬两趟，大盘搬一次，所以步数 T(n) = 2T(n-1) + 1；从递归出口 T(1) = 1 算起，就是 2ⁿ − 1。",
  },
  "kth-move": {
    statement:
      '用递归写出 kth(n, k, source, spare, goal)：最短解法的第 k 步（从 1 数起），写成 "AC" 这样。n 最大是 50。',
    hints: [
      "第一趟小塔要 2 ** (n - 1) - 1 步。第 k 步是在这里面，紧接着它，还是在更后面？",
      "递归出口：第 2 ** (n - 1) 步搬的是最大的盘，返回 source + goal。",
      "否则只去问第 k 步所在的那一趟。如果是第二趟，k 要减去 2 ** (n - 1)。",
    ],
    idea: "知道每一部分有多大，就可以整块跳过：沿着调用树的一条路走下去，就能找到任何一步。",
  },
};

export const exerciseText = define({ en, zh });
