import { define } from "../i18n/define.ts";
import { counted, grouped } from "../i18n/numbers.ts";

/** What several tasks say. */
export const taskText = define({
  en: {
    passed: (tests: number): string =>
      tests === 1 ? "Right for its one test" : `Right for all ${tests} tests`,
    failed: "Not right yet",
    notJudged: "It cannot be judged here",
    answers: {
      "in-place": "Leave the answer in the array that you are given.",
      printed: "Print the answer, and a list with one item a line.",
    },
    noFunction: {
      title: "No function to test",
      form: "We could not test this program, because we found no function that takes the task's values and gives back its answer. It can have any name, with this form:",
    },
    testedAs: (name: string): string => `The function that was tested is ${name}.`,
    failsOnlyEmpty:
      "Every other test is right. Only the smallest case is missing: 0, or an empty list, text or tree.",
    readings: { length: "given the length", last: "given the last place", start: "starting from 0 or empty" },
    failsEachWay: (ways: readonly (readonly [way: string, call: string])[]): string =>
      `We cannot tell how you meant it to be called. It fails each way: ${ways.map(([way, call]) => `${way}, at ${call}`).join("; ")}. Call it yourself on a whole short list or text, before any input is read, and we follow that call.`,
    again: (call: string, got: string): string =>
      `Called a second time, ${call} gives ${got}, because something is kept from the first call. That will do on a judge that calls it once. Anywhere else, start afresh before each call.`,
    ownLines: "The function is right, but the lines outside it did not run to their end.",
    notRecursive: "No function called itself.",
    facts: (calls: number, different: number | undefined, depth: number, byData: boolean): string =>
      `${counted(calls, "call")}${different === undefined ? "" : `, ${grouped(different)} different${byData ? " in arguments or data" : ""}`}, greatest depth ${grouped(depth)}`,
    untilCut: (facts: string): string => `Up to the cut: ${facts}`,
    score: (passed: number, tests: number, left: number): string =>
      `${passed} of ${counted(tests, "test")} passed${left > 0 ? `, ${left} not run` : ""}`,
    failsTest: (test: string): string => `First failing test: ${test}. `,
    differingLine: (
      line: number | undefined,
      got: string | undefined,
      expected: string | undefined,
    ): string =>
      got === undefined
        ? expected === undefined
          ? ""
          : `It lacks the line “${expected}”.`
        : `Output line ${line} is “${got}”, ${expected === undefined ? "which is one too many" : `where “${expected}” is wanted`}.`,
    differences: {
      order: "Only the order differs.",
      spacing: "Only the spaces or the line breaks differ.",
      case: "Only capital and small letters differ.",
      label: "The answer is right, but other words are printed before it. Print the answer alone.",
      nothing: "It printed nothing.",
      other: "The output differs.",
    },
    wrongAnswer: (got: string, expected: string): string => `It gives ${got}, but should give ${expected}.`,
    unguessed: "It asks for input that we could not guess. Open it, and type the answers in Input.",
    comments: {
      baseCase: "base case",
      smallest: "Base case: answer the smallest problem.",
      smaller: "Else build the answer from a smaller call.",
    },
  },
  zh: {
    passed: (tests) => `${tests} 组测试全部通过`,
    failed: "还不对",
    notJudged: "在这里无法评判",
    answers: {
      "in-place": "请把答案直接留在传进来的数组里。",
      printed: "请把答案输出；如果是列表，每行一项。",
    },
    noFunction: {
      title: "没有可以测试的函数",
      form: "程序不一定有错，只是我们没找到一个接收题目数据、再返回答案的函数。名字随意，形式要像这样：",
    },
    testedAs: (name) => `测试的函数是 ${name}。`,
    failsOnlyEmpty: "别的测试都通过了，只差最小的一种情况：0，或者空列表、空字符串、空树。",
    readings: { length: "传入长度", last: "传入最后一个下标", start: "从 0 或空值开始" },
    failsEachWay: (ways) =>
      `看不出你打算怎样调用这个函数。每种方式都试过了：${ways.map(([way, call]) => `${way}，${call} 通不过`).join("；")}。请在读入数据之前，自己对一个完整的短列表或字符串调用它一次，我们就照那样测试。`,
    again: (call, got) =>
      `再调用一次 ${call}，得到的却是 ${got}，因为上一次调用的数据还留着。评测只调用一次时没有问题；用在别处，每次调用前都要先重置。`,
    ownLines: "函数是对的，但函数外面的几行没有运行完。",
    notRecursive: "没有函数调用自己。",
    facts: (calls, different, depth, byData) =>
      `调用 ${grouped(calls)} 次${different === undefined ? "" : different === calls ? "，没有重复" : `，其中 ${grouped(calls - different)} 次${byData ? "连同数据都" : ""}和前面的重复`}，最深 ${grouped(depth)} 层`,
    untilCut: (facts) => `程序被停下之前：${facts}`,
    score: (passed, tests, left) => `测试答对 ${passed}/${tests} 组${left > 0 ? `，${left} 组没有运行` : ""}`,
    failsTest: (test) => `没通过的第一组：${test}。`,
    differingLine: (line, got, expected) =>
      got === undefined
        ? expected === undefined
          ? ""
          : `少了“${expected}”这一行。`
        : `输出的第 ${line} 行是“${got}”，${expected === undefined ? "这一行是多出来的" : `应该是“${expected}”`}。`,
    differences: {
      order: "只是顺序不一样。",
      spacing: "只是空格或换行不一样。",
      case: "只是大小写不一样。",
      label: "答案是对的，但前面多输出了别的文字。请只输出答案。",
      nothing: "程序什么也没有输出。",
      other: "输出不一样。",
    },
    wrongAnswer: (got, expected) => `得到的是 ${got}，应该是 ${expected}。`,
    unguessed: "猜不出程序要什么输入。请打开它，在“输入”里填上。",
    comments: {
      baseCase: "递归出口",
      smallest: "递归出口：最小的问题，直接回答。",
      smaller: "否则，用更小的调用算出答案。",
    },
  },
});
