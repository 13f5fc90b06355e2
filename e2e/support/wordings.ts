// Move lists as programs and people write them, and the lines that they put around them.
import { textbook } from "./oracle.ts";

/** The textbook moves, each with its step, its disk and its pegs. */
export function movesOf(disks) {
  return textbook(disks).map(([from, to], index) => ({
    step: index + 1,
    disk: Math.log2((index + 1) & -(index + 1)) + 1,
    from,
    to,
  }));
}

const names = (text) => Object.fromEntries(text.split("|").map((name, peg) => ["ABC"[peg], name]));
/** Fills a pattern: S step, D disk, F and T pegs. */
export const worded = (moves, pattern, pegs = "A|B|C") =>
  moves.map(({ step, disk, from, to }) =>
    pattern.replace(
      /%[SDFT]/g,
      (field) => ({ "%S": step, "%D": disk, "%F": names(pegs)[from], "%T": names(pegs)[to] })[field],
    ),
  );

// [pattern, peg names, what stands between moves]
export const WORDINGS = [
  ["%F -> %T"],
  ["%F%T", "A|B|C", " "],
  ["%F-%T", "a|b|c", ", "],
  ["%T <- %F"],
  ["%F => %T", "X|Y|Z"],
  ["%S) %F to %T", "P|Q|R"],
  ["%D %F %T", "S|A|D"],
  ["%F --%D--> %T"],
  ["%F -> %T (disk %D)"],
  ["%F -> %T (%D)", "A|B|C", "; "],
  ["Step %S: move disk #%D from tower %F to tower %T."],
  ["Move %S: disk %D, %F → %T"],
  ["Move a disk from %F to %T"],
  ["move a disk from %F to %T", "a|b|c"],
  ["Move 1 disk from %F to %T"],
  ["Move disk %D from source %F to destination %T"],
  ["move(%D, '%F', '%T')"],
  ["[12:00:01] INFO disk=%D from=%F to=%T"],
  ["\u001b[32m%F\u001b[0m -> \u001b[31m%T\u001b[0m"],
  ["| %S | %D | %F | %T |"],
  ["Move %D from %F to %T", "left|middle|right"],
  ["%F ==> %T", "Oak|Elm|Fir"],
  ["Take disk %D from the %F peg and put it on the %T peg", "red|green|blue"],
  ["Move disk %D from %F to %T", "peg1|peg2|peg3"],
  ["Mover disco %D de %F a %T"],
  ["Mueve el disco %D de la torre %F a la torre %T", "1|2|3"],
  ["Déplacer le disque %D de %F vers %T"],
  ["Переместить диск %D со стержня %F на стержень %T", "1|2|3"],
  ["Siirrä kiekko %D tangosta %F tankoon %T", "vasen|keski|oikea"],
  ["%D번 원반을 %F에서 %T로 이동"],
  ["第%S次移动：把%D号圆盘从%F柱移到%T柱"],
  ["把%D个盘子从%F移动到%T"],
  ["将编号为%D的盘子从%F移到%T", "甲|乙|丙"],
  ["从%F移动到%T", "起始柱|辅助柱|目标柱"],
  ["把%D号盘从%F号柱移到%T号柱", "1|2|3"],
  ["从第%F个柱子移到第%T个柱子", "1|2|3"],
  ["第%S步：把第%D个盘子从第%F根柱子移到第%T根柱子上", "1|2|3"],
  ["将第%F根柱子上的盘子移动到第%T根柱子", "1|2|3"],
  ["第%F座塔 -> 第%T座塔", "1|2|3"],
  ["从第%F根柱子移到第%T根柱子", "一|二|三"],
  ["%F %T", "0|1|2"],
  ["%F%T", "1|2|3", " "],
  ["%F->%T", "1|2|3", " "],
  ["%F -> %T", "1|2|3", ", "],
  ["%S. %F -> %T", "1|2|3"],
  ["%D: %F -> %T", "0|1|2"],
  ["%F,%T,%D", "1|2|3"],
  ["%S;%D;%F;%T", "1|2|3"],
  ["(%F, %T)", "0|1|2", ", "],
  ['{"to": %T, "from": %F, "disk": %D}', "1|2|3", ",\n"],
  ['{\n "dest": "%T",\n "source": "%F"\n}', "A|B|C", ",\n"],
  ["[\n %D,\n %F,\n %T\n]", "0|1|2", ",\n"],
].map(([pattern, pegs = "A|B|C", glue = "\n"]) => ({ pattern, pegs, glue }));

/** Lines above a list from A to C. %N is its size, and %M its number of moves. */
export const TITLES = [
  "Tower of Hanoi",
  "=== Towers of Hanoi, version 2.1 ===",
  "Enter the number of disks: %N",
  "Enter n (from 1 to 10): %N",
  "Solving for %N disks:",
  "请输入盘子的个数：%N",
  "汉诺塔移动步骤如下：",
  "$ ./hanoi",
  "C:\\Users\\li> python hanoi.py",
  "Homework 4, class 2",
  "This program handles up to 20 disks.",
  "The sequence of moves involved in the Tower of Hanoi are:",
];

export const FOOTERS = [
  "Total moves: %M",
  "共移动%M次",
  "Done!",
  "Process finished with exit code 0",
  "Press any key to continue . . .",
  "请按任意键继续. . .",
  "Time: 0.003 s",
  "The function was called 15 times.",
  "All %N disks are in place.",
];

export const REMARKS = ["", "-----", "(thinking)", "DEBUG depth=2", "checking the rules", "继续"];
