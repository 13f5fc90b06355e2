import { define } from "../i18n/define.ts";
import { counted, grouped } from "../i18n/numbers.ts";

/** What several tasks say. */
export const taskText = define({
  en: {
    passed: (tests: number): string => `Right for all ${tests} tests`,
    failed: "Not right yet",
    noFunction: {
      title: "No function to test",
      form: "We could not test this program, because we found no function that takes the task's values and gives back its answer. It can have any name, with this form:",
    },
    testedAs: (name: string): string => `The function that was tested is ${name}.`,
    failsOnlyEmpty:
      "Every other test is right. Only the smallest case is missing: 0, or an empty list or text.",
    ownLines: "The function is right, but the lines outside it did not run to their end.",
    notRecursive: "No function called itself.",
    facts: (calls: number, different: number | undefined, depth: number, byData: boolean): string =>
      `${counted(calls, "call")}${different === undefined ? "" : `, ${grouped(different)} different${byData ? " in arguments or data" : ""}`}, greatest depth ${grouped(depth)}`,
    untilCut: (facts: string): string => `Up to the cut: ${facts}`,
    tests: (tests: number): string => counted(tests, "test"),
    failsTest: (test: number, tests: number, call: string): string =>
      `Fails test ${test} of ${tests}: ${call}`,
    wrongAnswer: (call: string, got: string, expected: string): string =>
      `${call} gives ${got}, but should give ${expected}.`,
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
    noFunction: {
      title: "没有可以测试的函数",
      form: "程序不一定有错，只是我们没找到一个接收题目数据、再返回答案的函数。名字随意，形式要像这样：",
    },
    testedAs: (name) => `测试的函数是 ${name}。`,
    failsOnlyEmpty: "别的测试都通过了，只差最小的一种情况：0，或者空列表、空字符串。",
    ownLines: "函数是对的，但函数外面的几行没有运行完。",
    notRecursive: "没有函数调用自己。",
    facts: (calls, different, depth, byData) =>
      `调用 ${grouped(calls)} 次${different === undefined ? "" : `，其中 ${grouped(different)} 种${byData ? "参数或数据" : ""}不同`}，最深 ${grouped(depth)} 层`,
    untilCut: (facts) => `截断之前：${facts}`,
    tests: (tests) => `${tests} 组测试`,
    failsTest: (test, tests, call) => `${tests} 组测试的第 ${test} 组出错：${call}`,
    wrongAnswer: (call, got, expected) => `${call} 得到 ${got}，应该是 ${expected}。`,
    unguessed: "猜不出程序要什么输入。请打开它，在“输入”里填上。",
    comments: {
      baseCase: "递归出口",
      smallest: "递归出口：最小的问题，直接回答。",
      smaller: "否则，用更小的调用算出答案。",
    },
  },
});
