import { define } from "../../i18n/define.ts";
import { counted, grouped } from "../../i18n/numbers.ts";
import { NOTHING } from "../../runner/values.ts";
import type { Mistake, Way } from "./mistake.ts";
import { WIDE_SPACE } from "./stray-characters.ts";

type Sentences = { readonly [Kind in Mistake["kind"]]: (mistake: Mistake & { kind: Kind }) => string };

const arrow = ({ from, to }: Way): string => `${from}→${to}`;
const chain = (calls: readonly string[]): string => `${calls.join(" → ")} → …`;

const en: Sentences = {
  "never-stops": ({ name }) =>
    `${name} has no base case: it always calls itself. The smallest problem must be answered with no further call.`,
  "misses-base": ({ calls }) =>
    `No base case stops these calls: ${chain(calls)} The smallest problem must be answered with no further call.`,
  "not-smaller": ({ calls }) =>
    `The problem does not shrink: ${chain(calls)} Each call must come nearer to the base case.`,
  "missing-return": ({ call, value }) =>
    `A return is missing: ${call} reaches its end without one, and so gives ${value === NOTHING ? "no value" : value}.`,
  "wrong-base": ({ call, value, expected }) =>
    `The base case gives a wrong value: ${call} returns ${value}, but it should be ${expected}.`,
  "repeated-work": ({ count, different, ofStart }) =>
    `The same work is repeated until the limit: ${ofStart ? "it begins with " : ""}${grouped(count)} calls, but only ${grouped(different)} different ones. Remember each answer, and look it up before you work it out.`,
  "too-many-calls": ({ count, size, most }) =>
    `The answer is right, but ${grouped(size)} items took ${grouped(count)} calls, where ${most} are plenty. Each call should rule out half of what is left.`,
  "shallow-recursion": () =>
    "Every answer is right, but the calls go no deeper for a larger problem, so a table or a loop does the work. Build each answer from a call for a smaller problem.",
  "idle-recursion": () =>
    "Every answer is right, but it stays right when the inner calls are left out, so they do not do the work. Build the answer from what the smaller call gives.",
  "carried-answer": () =>
    "Every answer is right, but it is ready before the recursion gets going, and the calls only pass it along. Build the answer from what the smaller call gives.",
  "shared-default": ({ call, value, expected }) =>
    `${call} is right once, but the second time it gives ${value}, and should give ${expected}. A default list, dict or set is made only once, and keeps what the last call left in it. Make the default None, and create a new one inside the function.`,
  "built-in": ({ name }) =>
    `Every answer is right, but the built-in ${name} is handed the whole problem, and does the work. Build the answer from what the smaller call gives.`,
  "ignores-size": ({ given }) =>
    `The program ignores the size that it reads: it always moves ${counted(given, "disk")}.`,
  "no-recursion": () =>
    "Every answer is right, but no function called itself, and this exercise is about recursion. Answer the base case at once, and build the rest from a call for a smaller problem.",
  "no-base-case": () =>
    "No base case stops the calls: n sinks past zero. Some small n must end the function without another call.",
  "base-goes-on": () =>
    "The base case runs, but then the function goes on. End the base case with return, or put all the rest under else.",
  "idle-base-case": () => "The base case moves nothing. When n is 1, that one disk still has to move.",
  "moves-at-zero": () =>
    "A disk moves when n is 0, and there is none to move. Either stop at 1 with a move, or at 0 with none.",
  "base-too-early": () =>
    "The base case is taken for more than one disk, and moves only one. It is for the smallest tower alone.",
  "no-shrink": () =>
    "n does not shrink in this call, so the calls never reach the base case. It needs n − 1.",
  "missing-call": () => "A recursive call is missing. The smaller disks travel twice: away, and back on top.",
  "missing-move": () => "The middle move is missing. Between the two calls, the largest disk has to move.",
  "early-move": () =>
    "The middle move comes too early. The smaller disks must be out of the way first, so it belongs between the two calls.",
  "late-move": () =>
    "The middle move comes too late. The smaller disks go on top of it, so it belongs between the two calls.",
  "repeated-peg": () =>
    "This call names one peg twice. The start, the spare and the goal must be three different pegs.",
  "cut-off": () =>
    "Code stands after a return, where it can never run. Check the order and the indentation here.",
  "long-loop": () =>
    "This loop does not end: it was still going round at the limit. Does anything in it change its condition?",
  "no-moves": () => "The program made no moves. Call move, or print each move.",
  "call-size": ({ given, wanted }) =>
    `This call is for ${counted(given, "disk")}, but this step has to move ${wanted}.`,
  "other-size": ({ given, wanted }) =>
    `These moves solve a tower of ${counted(given, "disk")}, but the size was ${wanted}.`,
  "first-call": ({ made, needed }) =>
    `The pegs are swapped in the first call: it goes ${arrow(made)}, but the smaller disks must go ${arrow(needed)}, to the spare peg.`,
  "second-call": ({ made, needed }) =>
    `The pegs are swapped in the second call: it goes ${arrow(made)}, but the smaller disks must go ${arrow(needed)}, onto the largest.`,
  "own-move": ({ made, needed }) =>
    `The move goes ${arrow(made)}, but this call's disk must go ${arrow(needed)}.`,
  "wrong-peg": ({ reached, goal }) => `The tower ends on the wrong peg: ${reached}, and not ${goal}.`,
  "turtle-not-back": ({ call, away, turned }) =>
    `${call} does not bring the turtle back: it ends ${[away > 0 && `${away} away from where it began`, turned > 0 && `turned by ${turned}°`].filter(Boolean).join(", and ")}. A call must leave the turtle as it found it, or the next branch starts wrong.`,
  "drawn-by-loop": () =>
    "Every drawing is right, but one call draws all of it, so a loop does the work. Let each call draw its own part, and leave the smaller copies to smaller calls.",
  "never-called": ({ name }) => `${name} is defined but never called. Add a line that calls it.`,
  overflow: ({ name }) =>
    `A number here does not fit the type ${name}${name === "int" ? ", which ends at 2,147,483,647" : ""}, so it comes out wrong.${name.includes("long long") ? "" : " Use long long, also for what the function returns."}`,
  unset: ({ name }) =>
    `${name} is read before it is given a value. In C and C++, a local variable does not begin at 0.`,
  "unproved-recursion": () =>
    "Every answer is right, but the calls go only two deep, so we cannot tell whether the recursion does the work. The tests may be too small to show it. The teacher can decide.",
  "narrow-long": () =>
    "A number here does not fit a long, which has 32 bits here, as on Windows. On a Linux judge it has 64, so the program may be right there. long long has 64 everywhere.",
  "outer-variable": ({ name, keyword }) =>
    `The function changes ${name}, which was set outside it. Make its first line: ${keyword} ${name}`,
  punctuation: ({ typed, meant }) =>
    meant !== " "
      ? `${typed} is Chinese punctuation. Switch the keyboard to English, and type ${meant} in its place.`
      : typed === WIDE_SPACE
        ? "This line has a wide Chinese space. Switch the keyboard to English, and type its spaces again."
        : "This line is indented or spaced with special spaces, copied from a web page. It needs ordinary ones.",
};

const zh: Sentences = {
  "never-stops": ({ name }) => `${name} 没有递归出口：它总是调用自己。最小的问题要直接给出答案，不再调用。`,
  "misses-base": ({ calls }) =>
    `没有递归出口能让这些调用停下来：${chain(calls)} 最小的问题要直接给出答案，不再调用。`,
  "not-smaller": ({ calls }) => `问题没有变小：${chain(calls)} 每次调用都要离递归出口更近。`,
  "missing-return": ({ call, value }) =>
    `少了 return：${call} 走到末尾也没有返回值，所以${value === NOTHING ? "没有结果" : `得到的是 ${value}`}。`,
  "wrong-base": ({ call, value, expected }) =>
    `递归出口的值不对：${call} 返回了 ${value}，应该是 ${expected}。`,
  "repeated-work": ({ count, different, ofStart }) =>
    `同样的计算一直重复到了上限：${ofStart ? "光是开头就" : ""}调用了 ${grouped(count)} 次，不同的却只有 ${grouped(different)} 种。把每个答案记下来，先查再算。`,
  "too-many-calls": ({ count, size, most }) =>
    `答案是对的，但 ${grouped(size)} 个数用了 ${grouped(count)} 次调用，其实 ${most} 次就绰绰有余。每次调用都应该排除剩下的一半。`,
  "shallow-recursion": () =>
    "答案全对，但问题变大时调用并没有变深，真正算出答案的是查表或循环。每个答案都要用更小的调用来算。",
  "idle-recursion": () =>
    "答案全对，但把里面的调用去掉，答案照样对，说明递归没有起作用。请用更小的调用的结果来算出答案。",
  "carried-answer": () =>
    "答案全对，但递归还没展开，答案就已经算好了，后面的调用只是把它传下去。请用更小的调用的结果来算出答案。",
  "shared-default": ({ call, value, expected }) =>
    `${call} 第一次调用是对的，第二次却得到 ${value}，应该是 ${expected}。作为默认值的列表、字典或集合只创建一次，上一次调用放进去的内容还留在里面。请把默认值改成 None，在函数里再新建一个。`,
  "built-in": ({ name }) =>
    `答案全对，但整个问题都交给了内置的 ${name}，递归没有起作用。请用更小的调用的结果来算出答案。`,
  "ignores-size": ({ given }) => `程序没有用上读入的圆盘数：不管输入几，它都搬 ${given} 个。`,
  "no-recursion": () =>
    "答案全对，但没有函数调用自己，而这道题练的是递归。在递归出口直接给出答案，其余的情况用更小的调用来算。",
  "no-base-case": () =>
    "没有能让调用停下来的递归出口：n 一直减到了负数。n 足够小的时候，函数要直接结束，不再调用自己。",
  "base-goes-on": () =>
    "递归出口执行了，可函数还在往下走。请在出口后面加 return，或者把其余的几行都放进 else。",
  "idle-base-case": () => "递归出口里什么也没有搬。n 是 1 的时候，这一个盘还是要搬的。",
  "moves-at-zero": () =>
    "n 是 0 的时候已经没有盘了，却还搬了一次。要么在 1 停下并搬一次，要么在 0 停下什么也不搬。",
  "base-too-early": () => "不止一个盘的时候也走了递归出口，而出口只搬一个盘。出口只管最小的那座塔。",
  "no-shrink": () => "这次调用里 n 没有变小，所以永远到不了递归出口。这里要用 n − 1。",
  "missing-call": () => "少了一次递归调用。上面的小盘要搬两趟：先搬开，再盖回去。",
  "missing-move": () => "少了中间那一步。两次调用之间，要搬最大的盘。",
  "early-move": () => "中间那一步走早了。要先把上面的小盘搬开，所以它应该在两次调用之间。",
  "late-move": () => "中间那一步走晚了。小盘要盖在它上面，所以它应该在两次调用之间。",
  "repeated-peg": () => "这次调用里有一根柱子写了两遍。起点、帮忙、终点，必须是三根不同的柱子。",
  "cut-off": () => "有代码写在了 return 的后面，永远不会运行。请检查这里的顺序和缩进。",
  "long-loop": () => "这个循环停不下来：到了上限，它还在转。循环里有没有哪一行会改变它的条件？",
  "no-moves": () => "程序一步也没有走。请调用 move，或者把每一步输出来。",
  "call-size": ({ given, wanted }) => `这次调用搬的是 ${given} 个盘，可这一步应该搬 ${wanted} 个。`,
  "other-size": ({ given, wanted }) => `这些步骤搬的是 ${given} 个盘的塔，可要搬的是 ${wanted} 个。`,
  "first-call": ({ made, needed }) =>
    `第一次调用的柱子不对：现在是 ${arrow(made)}，小盘应该 ${arrow(needed)}，先去帮忙的柱子。`,
  "second-call": ({ made, needed }) =>
    `第二次调用的柱子不对：现在是 ${arrow(made)}，小盘应该 ${arrow(needed)}，盖到大盘上。`,
  "own-move": ({ made, needed }) => `这一步走的是 ${arrow(made)}，可这次调用的圆盘应该走 ${arrow(needed)}。`,
  "wrong-peg": ({ reached, goal }) => `塔搬错了柱子：到了 ${reached}，应该去 ${goal}。`,
  "turtle-not-back": ({ call, away, turned }) =>
    `${call} 没有把海龟带回来：结束时${[away > 0 && `离出发点 ${away}`, turned > 0 && `方向差了 ${turned}°`].filter(Boolean).join("，")}。每次调用结束时，海龟的位置和方向都要和开始时一样，否则下一根树枝就画歪了。`,
  "drawn-by-loop": () =>
    "图都画对了，但整幅图是一次调用画完的，干活的是循环。请让每次调用只画自己的那部分，更小的图形交给更小的调用。",
  "never-called": ({ name }) => `${name} 定义好了，却没有被调用。请加一行来调用它。`,
  overflow: ({ name }) =>
    `这里的数超出了 ${name} 的范围${name === "int" ? "（最大 2,147,483,647）" : ""}，所以算错了。${name.includes("long long") ? "" : "请改用 long long，函数的返回类型也要改。"}`,
  unset: ({ name }) => `${name} 还没有赋值就被读取了。在 C 和 C++ 里，局部变量不会自动从 0 开始。`,
  "unproved-recursion": () =>
    "答案都对，但调用最多只有两层，看不出是不是递归算出来的。也可能是测试数据太小，请老师来判断。",
  "narrow-long": () =>
    "这里的数超出了 long 的范围。这里的 long 和 Windows 上一样是 32 位，而 Linux 评测机上是 64 位，所以程序在那里可能是对的。long long 在哪里都是 64 位。",
  "outer-variable": ({ name, keyword }) =>
    `函数里修改了 ${name}，而它是在函数外面定义的。请在函数的第一行写上：${keyword} ${name}`,
  punctuation: ({ typed, meant }) =>
    meant !== " "
      ? `${typed} 是中文标点。请切换到英文输入法，把它改成 ${meant}`
      : typed === WIDE_SPACE
        ? "这一行里有中文的全角空格。请切换到英文输入法，重新输入空格。"
        : "这一行的缩进或间隔里，混进了从网页上复制来的特殊空格，要换成普通空格。",
};

export const mistakeText = define({
  en: { ...en, seenWith: (disks: number): string => `With ${disks} disks it shows best. ` },
  zh: { ...zh, seenWith: (disks) => `搬 ${disks} 个圆盘时看得最清楚。` },
});
