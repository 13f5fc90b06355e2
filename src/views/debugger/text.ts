import { define } from "../../i18n/define.ts";
import { counted, grouped } from "../../i18n/numbers.ts";

export const traceText = define({
  en: {
    stack: "Call stack",
    stackTitle: "Call stack: who is waiting",
    noCall: "No call is running.",
    earlier: (calls: number): string => `Show ${counted(calls, "earlier call")}`,
    has: (values: readonly (readonly [value: string, call: string])[], more: boolean): string =>
      `has ${more ? "earlier answers and " : ""}${values.map(([value, call]) => `${value} from ${call}`).join(" and ")}, `,
    atItsCall: "when it called:",
    waitsFor: (call: string): string => `waits for ${call}`,
    waitsAt: (line: number): string => `waits at line ${line}`,
    goesOn: "goes on",
    starts: "starts, with variables of its own",
    prints: (text: string): string => `prints ${text}`,
    raises: (error: string): string => `stops with ${error}`,
    returns: (value: string | undefined, caller: string | undefined): string =>
      value === undefined
        ? `done${caller ? `, returns to ${caller}` : ""}`
        : `returns ${value}${caller ? ` to ${caller}` : ""}`,
    comesTo: (line: number): string => `is about to run line ${line}`,
    resumes: "goes on from where it stopped",
    yields: (value: string): string => `hands ${value} up, and stops for now`,
    fromCache: (value: string | undefined): string =>
      `does not run: the cache has its answer${value === undefined ? "" : `, ${value}`}`,
    cached: "answered by the cache",
    printed: "Printed",
    earlierOutput: (characters: number): string => `… ${counted(characters, "earlier character")}`,
    source: "The program that ran",
    tree: "Call tree",
    up: (levels: number): string => `${counted(levels, "level")} above`,
    run: "Start",
    folded: "has more calls inside",
    others: (calls: number): string => counted(calls, "more call"),
    repeat: "repeats an earlier call",
    same: "same arguments as this call",
    quiz: {
      name: "Ask me first",
      call: (call: string): string => `${call} is running. Which call comes next in the tree?`,
      value: (call: string): string => `What does ${call} return?`,
      resume: (call: string): string => `${call} is done. Who resumes?`,
      hints: {
        call: "Not that one. Put this call's values into its next line.",
        value: "Not that one. Use this call's values, and the answers that it has.",
        resume: "Not that one. A call goes back to the one that made it.",
      },
      right: "Right.",
      notYet: "The next question is further on.",
      onward: "Go to it",
      score: (right: number, asked: number): string =>
        asked > 0
          ? `No more questions. ${right} of ${asked} right at the first try.`
          : "There is nothing to ask from here on.",
    },
  },
  zh: {
    stack: "调用栈",
    stackTitle: "调用栈：谁在等待",
    noCall: "现在没有正在进行的调用。",
    earlier: (calls) => `显示更早的 ${grouped(calls)} 次调用`,
    has: (values, more) =>
      `已经拿到${more ? "前面的结果、" : " "}${values.map(([value, call]) => `${call} 的 ${value}`).join("、")}，`,
    atItsCall: "发出调用时：",
    waitsFor: (call) => `在等 ${call}`,
    waitsAt: (line) => `在第 ${line} 行等着`,
    goesOn: "接着往下做",
    starts: "刚刚开始，有自己的一套变量",
    prints: (text) => `输出 ${text}`,
    raises: (error) => `出错退出：${error}`,
    returns: (value, caller) =>
      value === undefined
        ? `做完了${caller ? `，回到 ${caller}` : ""}`
        : caller
          ? `把 ${value} 返回给 ${caller}`
          : `返回 ${value}`,
    comesTo: (line) => `马上执行第 ${line} 行`,
    resumes: "从上次停下的地方接着做",
    yields: (value) => `把 ${value} 交上去，先停在这里`,
    fromCache: (value) => `不用执行：缓存里已经有答案${value === undefined ? "" : ` ${value}`}`,
    cached: "由缓存回答",
    printed: "输出",
    earlierOutput: (characters) => `……前面还有 ${grouped(characters)} 个字符`,
    source: "运行的程序",
    tree: "调用树",
    up: (levels) => `上面还有 ${grouped(levels)} 层`,
    run: "开始",
    folded: "里面还有调用",
    others: (calls) => `还有 ${grouped(calls)} 次调用`,
    repeat: "和前面的调用重复",
    same: "和当前调用的参数相同",
    quiz: {
      name: "先考考我",
      call: (call) => `${call} 正在运行。树上的下一次调用是哪个？`,
      value: (call) => `${call} 会返回什么？`,
      resume: (call) => `${call} 做完了。轮到谁接着做？`,
      hints: {
        call: "不是这个。把这次调用的参数代进它的下一行试试。",
        value: "不是这个。用这次调用的参数和已经拿到的结果算一算。",
        resume: "不是这个。是谁调用了它，就回到谁那里。",
      },
      right: "答对了。",
      notYet: "下一个问题还在后面。",
      onward: "去答题",
      score: (right, asked) =>
        asked > 0 ? `问完了。${asked} 题里有 ${right} 题一次就答对。` : "从这里往后，没有可问的了。",
    },
  },
});
