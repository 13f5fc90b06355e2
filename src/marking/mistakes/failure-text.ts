import { define } from "../../i18n/define.ts";
import { grouped } from "../../i18n/numbers.ts";

/** Why a run ended early. */
export const failureText = define({
  en: {
    failures: { syntax: "The program has a syntax error.", runtime: "The program stopped with an error." },
    notOffered: (name: string): string =>
      `${name} is not offered here. A program can compute, read its input and print; it has no windows, files, command line or extra packages.`,
    platform: {
      globals:
        "The global arrays take more than the 256 MB that there are here. A judge may count only the part that is used.",
      stack:
        "The recursion went deeper than this browser's stack, which holds some thousands of calls. Check that it ends. If it does, it may be right on a judge.",
      exceptions:
        "The program throws an exception, and C++ has none here. That is a limit of this platform, so the program may be right elsewhere.",
      compiler:
        "The compiler could not finish with this program here. That says nothing about whether it is right.",
    },
    noTurtle: "This task has no turtle. To draw, choose “Any program” or one of the drawing tasks.",
    turtle: {
      arguments: (method: string, params: string): string =>
        `The values given to ${method} do not fit it. It is called as ${method}(${params}).`,
      number: (method: string, value: string): string =>
        `${method} needs a number, but it got ${value || "no value"}.`,
      "not-finite": (method: string, value: string): string =>
        `${method} cannot use ${value}: lengths, angles and coordinates must be finite numbers, below 1e100.`,
      colour: (method: string, value: string): string =>
        `${method} does not know the colour ${value}. Give a name such as "red", a code such as "#ff8800", or three numbers.`,
      "colour-range": (method: string, value: string): string =>
        `${method} got the colour ${value}. Its three numbers must be from 0 to 1, or from 0 to 255 after colormode(255).`,
      value: (method: string, value: string): string => `${method} cannot use ${value || "an empty value"}.`,
      "no-turtle": (method: string, _: string): string =>
        `${method} was not called on a turtle. Making one needs brackets: t = turtle.Turtle() in Python, or t = new Turtle() in JavaScript.`,
      window: (method: string, _: string): string =>
        `${method} needs a live window, and here there are no keys, clicks, timers or image files. The program stopped there, and its drawing so far is kept.`,
    },
    badEffect: {
      move: (args: string): string => `move needs two pegs, as in move("A", "C"), but it got (${args}).`,
    },
    limits: {
      seconds: (limit: number): string => `The program ran past the time limit of ${limit} seconds.`,
      totalSeconds: (limit: number): string =>
        `The program is too slow to try in full. Its runs together went past the limit of ${limit} seconds.`,
      depth: (limit: number): string =>
        `The recursion went too deep. There is room for ${grouped(limit)} calls deep, or fewer by way of generators, built-in functions or large local arrays.`,
      calls: (limit: number): string => `The recursion went past the limit of ${grouped(limit)} calls.`,
      megabytes: (limit: number): string => `The program went past the memory limit of ${limit} MB.`,
      prints: (limit: number): string => `The output went past the limit of ${grouped(limit)} prints.`,
      characters: (limit: number): string =>
        `The output went past the limit of ${grouped(limit)} characters.`,
      moves: (limit: number): string => `The program went past the limit of ${grouped(limit)} moves.`,
      strokes: (limit: number): string =>
        `The drawing went past the limit of ${grouped(limit)} strokes, and was cut there.`,
      program: (limit: number): string =>
        `The program is longer than the limit of ${grouped(limit)} characters.`,
    },
  },
  zh: {
    failures: { syntax: "程序有语法错误。", runtime: "程序运行时出错了。" },
    notOffered: (name) =>
      `这里不提供 ${name}。程序可以计算、读取输入和输出文字，但没有窗口、文件、命令行参数和第三方库。`,
    platform: {
      globals: "全局数组超过了这里的 256 MB。评测机可能只计算实际用到的部分。",
      stack:
        "递归的深度超过了浏览器的栈（大约几千层）。请检查递归会不会结束；如果会，程序在评测机上可能是对的。",
      exceptions: "程序抛出了异常，而这里的 C++ 不支持异常。这是平台的限制，程序在别处可能是对的。",
      compiler: "编译器在这里没能处理完这个程序，这并不说明程序有错。",
    },
    noTurtle: "这道题没有海龟。想画图，请选“任意程序”或者一道画图题。",
    turtle: {
      arguments: (method, params) => `给 ${method} 的参数不对。它的用法是 ${method}(${params})。`,
      number: (method, value) => `${method} 需要一个数，${value ? `收到的却是 ${value}` : "却没有收到值"}。`,
      "not-finite": (method, value) =>
        `${method} 不能用 ${value}：长度、角度和坐标必须是有限的数，并且小于 1e100。`,
      colour: (method, value) =>
        `${method} 不认识 ${value} 这种颜色。请用 "red" 这样的名字、"#ff8800" 这样的代码，或者三个数。`,
      "colour-range": (method, value) =>
        `${method} 收到的颜色是 ${value}。这三个数要在 0 到 1 之间；用了 colormode(255) 以后，要在 0 到 255 之间。`,
      value: (method, value) => `${method} 不能用${value ? ` ${value}` : "空值"}。`,
      "no-turtle": (method) =>
        `调用 ${method} 的不是一只海龟。创建海龟要加括号：Python 写 t = turtle.Turtle()，JavaScript 写 t = new Turtle()。`,
      window: (method) =>
        `${method} 需要真正的窗口，而这里没有按键、点击、定时器和图片文件。程序在这里停下了，已经画好的部分还在。`,
    },
    badEffect: { move: (args) => `move 需要两根柱子，例如 move("A", "C")，收到的却是 (${args})。` },
    limits: {
      seconds: (limit) => `运行时间超过了 ${limit} 秒的上限。`,
      totalSeconds: (limit) => `程序太慢，没能测完：几次运行加起来超过了 ${limit} 秒的上限。`,
      depth: (limit) =>
        `递归太深了。这里放得下 ${grouped(limit)} 层；经过生成器、内置函数，或者局部数组很大时，会少一些。`,
      calls: (limit) => `递归超过了 ${grouped(limit)} 次调用的上限。`,
      megabytes: (limit) => `内存超过了 ${limit} MB 的上限。`,
      prints: (limit) => `输出超过了 ${grouped(limit)} 次的上限。`,
      characters: (limit) => `输出超过了 ${grouped(limit)} 个字符的上限。`,
      moves: (limit) => `步数超过了 ${grouped(limit)} 步的上限。`,
      strokes: (limit) => `图画超过了 ${grouped(limit)} 笔的上限，后面的没有画。`,
      program: (limit) => `程序超过了 ${grouped(limit)} 个字符的上限。`,
    },
  },
});
