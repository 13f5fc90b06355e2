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
  semicolon: () =>
    "A semicolon is missing. Each statement ends in one, and so does the closing brace of a struct.",
  "no-include": (name) =>
    `${name} is not known here. Its #include at the top is missing, or in C++, using namespace std;`,
  "no-namespace": (name) =>
    `${name} belongs to std. Write std::${name}, or put using namespace std; below the #include lines.`,
  undeclared: (name) =>
    `${name} is not declared. Check its spelling, and that it is declared above this line and not inside other braces.`,
  "never-defined": (name) =>
    `${name} is used, but the program never defines it. Check its spelling and its parameters.`,
  "defined-twice": (name) => `${name} is defined twice. Leave one out, or give it another name.`,
  "other-declaration": (name) =>
    `${name} has other types here than where it first stands. If it is called above this line, declare it at the top with the same types.`,
  "wrong-arguments": () =>
    "The values in this call do not fit the function. Check how many it takes, and their types.",
  "wrong-type": () =>
    "A value here is of the wrong type. 'A' is one character and \"A\" is a text; cout takes << and cin takes >>.",
  "is-cpp": () => "This is C++, and it was compiled as C. Choose C++, or end the file's name in .cpp.",
  "no-header": (name) =>
    `There is no header called ${name} here. Check its spelling. A program must be a single file.`,
  "name-taken": (name) => `The library has something called ${name} too. Give yours another name.`,
  "not-assignable": () => "What stands left of = cannot be set. To compare two values, write ==.",
  "null-pointer": () =>
    "The program follows a pointer that is NULL. Check for NULL first: it is often the base case.",
  "bad-pointer": () =>
    "The program follows a pointer that leads nowhere. Check that it is set, and that scanf has its &.",
  "array-index": () =>
    "An index is outside its array. Places count from 0, so the last is one less than the length.",
  "no-return": (name) =>
    `A return is missing: ${name} reaches its end without one, and its value is used here.`,
  "large-locals": () => "The local arrays are too large for the stack. Declare them outside the function.",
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
  semicolon: () => "少了分号。每条语句的末尾都要有分号，struct 的右花括号后面也要有。",
  "no-include": (name) => `这里不认识 ${name}。程序开头少了对应的 #include；C++ 还要写 using namespace std;`,
  "no-namespace": (name) =>
    `${name} 属于 std。请写成 std::${name}，或者在 #include 下面加上 using namespace std;`,
  undeclared: (name) =>
    `${name} 没有声明。请检查拼写，再看看它是不是在这一行之前声明的，有没有被关在别的花括号里。`,
  "never-defined": (name) => `用到了 ${name}，程序里却没有它的定义。请检查拼写和参数。`,
  "defined-twice": (name) => `${name} 定义了两次。请删掉一个，或者换个名字。`,
  "other-declaration": (name) =>
    `${name} 在这里的类型和前面的不一样。如果上面已经调用过它，请在程序开头用同样的类型先声明。`,
  "wrong-arguments": () => "这次调用的参数和函数对不上。请检查参数的个数和类型。",
  "wrong-type": () => "这里有一个值的类型不对。'A' 是字符，\"A\" 是字符串；cout 用 <<，cin 用 >>。",
  "is-cpp": () => "这是 C++ 程序，却被当成 C 来编译了。请选择 C++，或者把文件名改成以 .cpp 结尾。",
  "no-header": (name) => `这里没有 ${name} 这个头文件。请检查拼写；程序只能有一个文件。`,
  "name-taken": (name) => `标准库里也有叫 ${name} 的东西。请给你的换个名字。`,
  "not-assignable": () => "= 左边的东西不能赋值。比较两个值要写 ==。",
  "null-pointer": () => "程序用了空指针。请先判断它是不是 NULL，这往往就是递归出口。",
  "bad-pointer": () => "程序用了一个无效的指针。请检查它有没有赋值，scanf 里有没有漏掉 &。",
  "array-index": () => "数组下标越界了。下标从 0 开始，所以最后一个是长度减 1。",
  "no-return": (name) => `少了 return：${name} 走到末尾也没有返回值，这里却用到了它的结果。`,
  "large-locals": () => "局部数组太大，栈里放不下。请把它们定义到函数外面。",
};

/** Shown beside the engine's own message. */
export const errorText = define<Partial<Record<ErrorKind, Explain>>>({ en, zh });
