import { define } from "../../../i18n/define.ts";
import { grouped } from "../../../i18n/numbers.ts";

export const resultText = define({
  en: {
    old: "Old result: something has changed since this run. Press Run again.",
    test: {
      smallest: "The smallest test that fails:",
      first: "The first test that fails:",
      expected: "expected",
      but: ",",
      got: "got",
      noAnswer: "got no answer",
    },
    output: { input: "Input", expected: "Should print", got: "It printed", nothing: "(nothing)" },
    cut: {
      calls: (limit: number): string =>
        `The trace is cut short: there are more than ${grouped(limit)} calls.`,
      depth: (limit: number): string =>
        `The trace is cut short: the calls go more than ${grouped(limit)} deep.`,
      prints: (): string => "The trace is cut short: there is more input and output than it can hold.",
      seconds: (): string => "The trace is cut short, as there was no time to note more calls.",
    },
    undrawn: (names: readonly string[]): string =>
      `Generators and async functions run, but their calls are not drawn or counted: ${names.join(", ")}.`,
    savePage: "Save as a page",
    tooTall: (disks: number): string => `The board shows at most ${disks} disks.`,
  },
  zh: {
    old: "这是旧的结果：运行之后有了改动。请再按一次“运行”。",
    test: {
      smallest: "没通过的最小一组测试：",
      first: "没通过的第一组测试：",
      expected: "应该是",
      but: "，",
      got: "得到的是",
      noAnswer: "却没有得到结果",
    },
    output: { input: "输入", expected: "应该输出", got: "实际输出", nothing: "（没有）" },
    cut: {
      calls: (limit) => `调用超过了 ${grouped(limit)} 次，后面的记录被截断了。`,
      depth: (limit) => `调用超过了 ${grouped(limit)} 层，后面的记录被截断了。`,
      prints: () => "输入和输出太多，后面的记录被截断了。",
      seconds: () => "时间不够记下更多的调用，调用记录被截断了。",
    },
    undrawn: (names) => `生成器和异步函数照常运行，但它们的调用不画出来，也不计数：${names.join("、")}。`,
    savePage: "存为网页",
    tooTall: (disks) => `最多只能画出 ${disks} 个圆盘。`,
  },
});
