import { define } from "../../i18n/define.ts";
import { counted, grouped, type Whole } from "../../i18n/numbers.ts";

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
    goesOn: "goes on",
    starts: "starts, with variables of its own",
    prints: (text: string): string => `prints ${text}`,
    raises: (error: string): string => `stops with ${error}`,
    returns: (value: string | undefined, caller: string | undefined): string =>
      value === undefined
        ? `done${caller ? `, returns to ${caller}` : ""}`
        : `returns ${value}${caller ? ` to ${caller}` : ""}`,
    back: "Back",
    next: "Next",
    skip: "Skip this call",
    keys: "Keys: ← Back, → Next, Shift+→ Skip this call",
    moreSteps: "More ways to step",
    strides: { into: "Into", over: "Over", out: "Out" },
    step: (stride: string): string => `Step ${stride.toLowerCase()}`,
    stepBack: (stride: string): string => `Step back ${stride.toLowerCase()}`,
    stepOf: (step: Whole, steps: Whole): string => `Step ${grouped(step)} of ${grouped(steps)}`,
    rate: (rate: number): string => `${grouped(rate)}×`,
    whole: "In 10 s",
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
    back: "后退",
    next: "前进",
    skip: "跳过这次调用",
    keys: "按键：← 后退，→ 前进，Shift+→ 跳过这次调用",
    moreSteps: "更多单步方式",
    strides: { into: "步入", over: "步过", out: "步出" },
    step: (stride) => stride,
    stepBack: (stride) => `倒着${stride}`,
    stepOf: (step, steps) => `第 ${grouped(step)} 步，共 ${grouped(steps)} 步`,
    rate: (rate) => `${grouped(rate)}×`,
    whole: "10 秒放完",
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
