import { define } from "../../i18n/define.ts";
import { grouped } from "../../i18n/numbers.ts";

/** Why a run ended early. */
export const failureText = define({
  en: {
    failures: { syntax: "The program has a syntax error.", runtime: "The program stopped with an error." },
    notOffered: (name: string): string =>
      `${name} is not offered here. A program can compute, read its input and print; it has no windows, drawing, files, command line or extra packages.`,
    badEffect: {
      move: (args: string): string => `move needs two pegs, as in move("A", "C"), but it got (${args}).`,
    },
    limits: {
      seconds: (limit: number): string => `The program ran past the time limit of ${limit} seconds.`,
      totalSeconds: (limit: number): string =>
        `The program is too slow to try in full. Its runs together went past the limit of ${limit} seconds.`,
      depth: (limit: number): string =>
        `The recursion went too deep. There is room for ${grouped(limit)} calls deep, or fewer by way of generators and built-in functions.`,
      calls: (limit: number): string => `The recursion went past the limit of ${grouped(limit)} calls.`,
      megabytes: (limit: number): string => `The program went past the memory limit of ${limit} MB.`,
      prints: (limit: number): string => `The output went past the limit of ${grouped(limit)} prints.`,
      characters: (limit: number): string =>
        `The output went past the limit of ${grouped(limit)} characters.`,
      moves: (limit: number): string => `The program went past the limit of ${grouped(limit)} moves.`,
      program: (limit: number): string =>
        `The program is longer than the limit of ${grouped(limit)} characters.`,
    },
  },
  zh: {
    failures: { syntax: "程序有语法错误。", runtime: "程序运行时出错了。" },
    notOffered: (name) =>
      `这里不提供 ${name}。程序可以计算、读取输入和输出文字，但没有窗口、绘图、文件、命令行参数和第三方库。`,
    badEffect: { move: (args) => `move 需要两根柱子，例如 move("A", "C")，收到的却是 (${args})。` },
    limits: {
      seconds: (limit) => `运行时间超过了 ${limit} 秒的上限。`,
      totalSeconds: (limit) => `程序太慢，没能测完：几次运行加起来超过了 ${limit} 秒的上限。`,
      depth: (limit) => `递归太深了。这里放得下 ${grouped(limit)} 层；经过生成器或内置函数时，会少一些。`,
      calls: (limit) => `递归超过了 ${grouped(limit)} 次调用的上限。`,
      megabytes: (limit) => `内存超过了 ${limit} MB 的上限。`,
      prints: (limit) => `输出超过了 ${grouped(limit)} 次的上限。`,
      characters: (limit) => `输出超过了 ${grouped(limit)} 个字符的上限。`,
      moves: (limit) => `步数超过了 ${grouped(limit)} 步的上限。`,
      program: (limit) => `程序超过了 ${grouped(limit)} 个字符的上限。`,
    },
  },
});
