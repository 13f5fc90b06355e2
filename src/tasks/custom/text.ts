import { define } from "../../i18n/define.ts";
import { counted, grouped } from "../../i18n/numbers.ts";
import { TASK_LIMITS } from "./spec.ts";

const { tests, megabytes, lines, statement } = TASK_LIMITS;

/** Why a task cannot be made or opened. */
export const settingText = define({
  en: {
    noTitle: "Give the task a title.",
    longStatement: `The statement is longer than the limit of ${grouped(statement)} characters.`,
    noSolution:
      "Paste your own solution, or choose a judge's test files. The expected answers come from there.",
    noTurtle: "C and C++ have no turtle. Write a drawing in Python or JavaScript.",
    noInputs: "List at least one input, such as 3 or factorial(3).",
    badInput: {
      word: (line: number, word: string): string =>
        `Line ${line} of the inputs has the bare word ${word}. Put a text in quotes, as in "${word}".`,
      unexpected: (line: number, found: string): string =>
        `Line ${line} of the inputs ${found ? `cannot be read at “${found}”` : "ends too early"}. It can hold numbers, texts in quotes, true, false, lists, sets and dicts.`,
    },
    unlike: (one: string, other: string): string =>
      `All inputs must call one function with as many values, but ${one} and ${other} do not.`,
    noFunction: (name: string, count: number): string =>
      `Your solution has no function ${name && `${name} `}that takes ${counted(count, "value")}, as the inputs do. If it reads its input, choose “A program”.`,
    broken: "Your solution cannot run. ",
    failsOn: (input: string): string => `Your solution fails on ${input}. `,
    noInput: "an empty input",
    severalLines: "If a test has several lines, put an empty line between one test and the next.",
    readsInput: "The function asks for input. If it should, choose “A program”.",
    oddAnswer: (answer: string): string =>
      `It gives ${answer}, which cannot be compared. An answer can be a number, a text, true, false, or a list or dict of those.`,
    noAnswer: {
      function: "Your function returns nothing, prints nothing and changes no list, for any input.",
      program: "Your solution prints nothing for any input. If it is only a function, choose “A function”.",
      drawing:
        "Your function draws no line for any input. Only lines are compared, not dots, fills or colours.",
    },
    manyLines: (count: number): string =>
      `It draws ${grouped(count)} lines, and the limit is ${grouped(lines)}.`,
    tooSmall:
      "Your solution never calls itself on these inputs, so no pupil's could be shown to. Add a larger input.",
    idle: "On these inputs, your solution's answers do not show that its recursion does the work, so a pupil's might fail unfairly. Add larger inputs with different answers, or do not require recursion.",
    doesNotPass: "Your own solution does not pass the task. ",
    unsteady:
      "Your solution gave another answer when it was run again, as one that draws random numbers does. ",
    files: {
      "too-many-tests": `That is more than the limit of ${tests} tests.`,
      "too-large": `The tests are larger than the limit of ${megabytes} MB.`,
      "not-ours": "This is no task file, and no judge's test such as 1.in or 1.out.",
      "other-kind": "This is a pupil's work or a progress file, and not a task.",
      newer: "This task was made by a newer version of Hanoi Lab. Update this copy to open it.",
      damaged: "This task is damaged or cut short. Ask for it again.",
      "no-tests": "There is no task in that. Give a task file, or tests such as 1.in and 1.out (or 1.ans).",
    },
    pairs: {
      "no-output": (path: string): string => `${path} has no .out or .ans file beside it.`,
      "no-input": (path: string): string =>
        `${path} has no .in file beside it. For a test with no input, add an empty one.`,
      "two-files": (path: string, other: string): string =>
        `${path} and ${other} belong to the same test, and differ. Leave one of them out.`,
    },
  },
  zh: {
    noTitle: "请给题目起个标题。",
    longStatement: `题目描述超过了 ${grouped(statement)} 个字的上限。`,
    noSolution: "请贴上你自己的解答，或者选择评测数据文件。标准答案是从那里得到的。",
    noTurtle: "C 和 C++ 没有海龟。画图题请用 Python 或 JavaScript。",
    noInputs: "请至少写一组输入，例如 3 或者 factorial(3)。",
    badInput: {
      word: (line, word) =>
        `输入的第 ${line} 行有一个没加引号的词 ${word}。字符串要加引号，像 "${word}" 这样。`,
      unexpected: (line, found) =>
        `输入的第 ${line} 行${found ? `在“${found}”这里读不懂` : "没有写完"}。可以写数、带引号的字符串、True、False、列表、集合和字典。`,
    },
    unlike: (one, other) => `每组输入要调用同一个函数，参数个数也要相同，但 ${one} 和 ${other} 不一样。`,
    noFunction: (name, count) =>
      `每组输入有 ${count} 个参数，但你的解答里没有这样的函数${name && ` ${name}`}。如果它自己读入数据，请选“程序”。`,
    broken: "你的解答运行不了。",
    failsOn: (input) => `你的解答在 ${input} 上出错了。`,
    noInput: "空输入",
    severalLines: "如果一组输入有好几行，请在两组之间空一行。",
    readsInput: "这个函数在等输入。如果本来就该读入数据，请选“程序”。",
    oddAnswer: (answer) =>
      `它得到的是 ${answer}，没法比较。答案可以是数、字符串、真假，或者由它们组成的列表和字典。`,
    noAnswer: {
      function: "不管哪组输入，你的函数都没有返回值、没有输出，也没有修改列表。",
      program: "不管哪组输入，你的解答都没有输出。如果它只是一个函数，请选“函数”。",
      drawing: "不管哪组输入，你的函数都没有画线。这里只比较线，不比较圆点、填充和颜色。",
    },
    manyLines: (count) => `它画了 ${grouped(count)} 条线，上限是 ${grouped(lines)} 条。`,
    tooSmall: "在这些输入上，你的解答一次也没有调用自己，也就看不出学生有没有用递归。请加一组大一点的输入。",
    idle: "在这些输入上，看不出你的解答是靠递归得到答案的，学生可能会被错判。请加几组更大、答案不同的输入，或者不要求用递归。",
    doesNotPass: "你自己的解答没有通过这道题。",
    unsteady: "你的解答再运行一次，答案就变了，可能是用了随机数。",
    files: {
      "too-many-tests": `测试超过了 ${tests} 组的上限。`,
      "too-large": `测试数据超过了 ${megabytes} MB 的上限。`,
      "not-ours": "这不是题目文件，也不是 1.in、1.out 这样的评测数据。",
      "other-kind": "这是学生的作业或者进度文件，不是题目。",
      newer: "这道题是用更新版本的汉诺塔实验室出的。请先更新，再打开它。",
      damaged: "这道题损坏了，或者不完整。请再要一份。",
      "no-tests": "里面没有题目。请选择题目文件，或者 1.in、1.out（或 1.ans）这样的评测数据。",
    },
    pairs: {
      "no-output": (path) => `${path} 没有对应的 .out 或 .ans 文件。`,
      "no-input": (path) => `${path} 没有对应的 .in 文件。如果这组测试没有输入，请加一个空文件。`,
      "two-files": (path, other) => `${path} 和 ${other} 属于同一组测试，内容却不一样。请去掉其中一个。`,
    },
  },
});
