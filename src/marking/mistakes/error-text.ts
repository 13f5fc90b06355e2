import { define } from "../../i18n/define.ts";
import type { ErrorKind } from "../../runner/errors.ts";

type Explain = (name: string) => string;
type Explanations = Record<Exclude<ErrorKind, "stray-character" | "bad-value">, Explain>;

const en: Explanations = {
  "unknown-name": (name) =>
    `Nothing is called ${name} here. Check its spelling, that it is set before this line, and that text has quotes.`,
  "not-imported": (name) => `${name} has not been imported. Add import ${name} at the top of the program.`,
  "used-too-early": (name) => `${name} is used before it is given a value.`,
  tabs: () => "The indentation mixes tabs and spaces. Use only spaces.",
  "block-missing": () => "After a line that ends in a colon, the next line must be indented further.",
  indentation: () => "This line's indentation does not match the lines around it.",
  colon: () => "A colon is missing. Lines with def, if, else, for and while end in one.",
  unclosed: (name) => `The bracket ${name} is opened and never closed.`,
  unmatched: (name) => `The bracket ${name} has no partner.`,
  "open-text": () => "A text is missing its closing quote.",
  "one-equals": () => "One = sets a variable. To compare two values, write ==.",
  "old-print": () => "In Python 3, print needs brackets: print(…).",
  "outside-function": () => "This return is not inside a function.",
  "declared-twice": (name) => `${name} is declared twice. Leave out let or const the second time.`,
  unexpected: () =>
    "Something on this line, or at the end of the one before, is missing or too much. Check the brackets and commas.",
  "too-few-arguments": (name) => `${name} is called with fewer values than it takes.`,
  "too-many-arguments": (name) => `${name} is called with more values than it takes.`,
  "text-for-number": () =>
    "A text and a number are mixed. input() gives text: int(…) makes a number of it, and str(…) makes text of a number.",
  "no-value": () =>
    "A value that is used here does not exist. A function may be missing its return, or a place in a list may be empty.",
  "not-a-number": (name) => `${name} is not a whole number.`,
  unpacking: () => "There are more or fewer values than variables to take them.",
  "empty-list": () => "The program takes from a list that is empty.",
  index: () => "The program reads a place that the list or text does not have. Places count from 0.",
  key: (name) => `The dict has no key ${name}.`,
  attribute: (name) =>
    `This value has nothing called ${name}. Check the spelling, and what kind of value it is.`,
  "not-a-function": () =>
    "What is called here is not a function. Check the spelling, and that no variable has the same name.",
  constant: (name) => `${name} is a const, so it cannot change. Declare it with let.`,
  "by-zero": () => "The program divides by zero.",
  "input-ended": () =>
    "The program reads more lines than the input has. Each input() takes a whole line, and split() parts it.",
};

const zh: Explanations = {
  "unknown-name": (name) =>
    `这里没有叫 ${name} 的东西。请检查拼写，看看它是不是在这一行之前定义的；文字要加引号。`,
  "not-imported": (name) => `还没有导入 ${name}。请在程序开头加上 import ${name}。`,
  "used-too-early": (name) => `${name} 还没有赋值就被使用了。`,
  tabs: () => "缩进里混用了 Tab 和空格。请只用空格。",
  "block-missing": () => "以冒号结尾的行，下一行要再往里缩进。",
  indentation: () => "这一行的缩进和上下几行对不齐。",
  colon: () => "少了冒号。def、if、else、for 和 while 这些行的末尾都要有冒号。",
  unclosed: (name) => `括号 ${name} 打开了，却没有关上。`,
  unmatched: (name) => `括号 ${name} 没有和它配对的另一半。`,
  "open-text": () => "有一段文字少了结尾的引号。",
  "one-equals": () => "一个 = 是赋值。比较两个值要写 ==。",
  "old-print": () => "Python 3 的 print 要加括号：print(…)。",
  "outside-function": () => "这个 return 不在函数里面。",
  "declared-twice": (name) => `${name} 声明了两次。第二次不要再写 let 或 const。`,
  unexpected: () => "这一行或者上一行的末尾，少了或多了什么。请检查括号和逗号。",
  "too-few-arguments": (name) => `调用 ${name} 时给的参数少了。`,
  "too-many-arguments": (name) => `调用 ${name} 时给的参数多了。`,
  "text-for-number": () =>
    "文字和数字混在一起用了。input() 得到的是文字：int(…) 把它变成数字，str(…) 把数字变成文字。",
  "no-value": () => "这里用到的值并不存在。可能是函数少了 return，也可能是列表的那个位置上没有东西。",
  "not-a-number": (name) => `${name} 不是整数。`,
  unpacking: () => "值的个数和接收它们的变量个数不一样。",
  "empty-list": () => "程序要从一个空列表里取东西。",
  index: () => "程序读了列表或文字里不存在的位置。位置是从 0 开始数的。",
  key: (name) => `字典里没有 ${name} 这个键。`,
  attribute: (name) => `这个值没有叫 ${name} 的属性或方法。请检查拼写，再看看它是什么类型。`,
  "not-a-function": () => "这里调用的不是函数。请检查拼写，再看看有没有同名的变量。",
  constant: (name) => `${name} 是用 const 声明的，不能修改。请改用 let。`,
  "by-zero": () => "程序里有除以 0 的运算。",
  "input-ended": () =>
    "输入已经读完了，程序还在读。每个 input() 读入一整行，一行里有几个数时，要用 split() 拆开。",
};

/** Shown beside the engine's own message. */
export const errorText = define<Partial<Record<ErrorKind, Explain>>>({ en, zh });
