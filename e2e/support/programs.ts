// Programs as learners write them, right and wrong.
const python = `def hanoi(n, source, spare, goal):
    if n == 1: return move(source, goal)
    hanoi(n - 1, source, goal, spare)
    move(source, goal)
    hanoi(n - 1, spare, source, goal)
hanoi(int(input()), "A", "B", "C")`;

const javascript = `function hanoi(n, from, via, to) {
  if (n === 1) return void move.call(null, from, to)
  hanoi(n - 1, from, to, via)
  move(from, to)
  hanoi(n - 1, via, from, to) }
hanoi(Number(prompt()), "A", "B", "C")`;

export const CORRECT = {
  python: {
    provided: python,
    homework: `步数 = 0
def move(编号, a, c):
    global 步数
    步数 += 1
    print("第", 步数, "步：把", 编号, "号盘从", a, "移到", c)
def 汉诺塔(n, a, b, c):
    if n > 0:
        汉诺塔(n - 1, a, c, b); move(n, a, c); 汉诺塔(n - 1, b, a, c)
if __name__ == "__main__":
    汉诺塔(int(input("请输入层数：")), "甲", "乙", "丙")
    print("共", 步数, "步")`,
    "fixed size, to B, on one line": `def t(k, src, dst, tmp):
    if k: t(k - 1, src, tmp, dst); print(src, "->", dst, end=", "); t(k - 1, tmp, dst, src)
t(4, "A", "B", "C")`,
    "size and pegs on one line": python.replace(
      /.*$/,
      "n, a, b, c = input().split()\nhanoi(int(n), a, b, c)",
    ),
    iterative: `n = int(input("Disks: "))
for m in range(1, 2 ** n): print((m & m - 1) % 3, ((m | m - 1) + 1) % 3)`,
    "bytes in and out": `import sys
def h(n, s, t):
    if n: h(n - 1, s, 6 - s - t); sys.stdout.buffer.write(b"%d %d\\n" % (s, t)); h(n - 1, 6 - s - t, t)
n = int(sys.stdin.buffer.readline()); print(2 ** n - 1); h(n, 1, 3)`,
    "a menu, a pause and a cleared screen": `import os
${python.replace(/.*$/, "")}
while (choice := input("1 solve, 2 quit: ")) != "2":
    if choice == "1":
        os.system("cls"); n = int(input("Press Enter after n: ")); input("Ready?"); hanoi(n, "A", "B", "C")`,
    "copies each disk before it deletes it": `def h(n, a, b, c):
    if n: h(n - 1, a, c, b); c += [a[-1]]; del a[-1]; h(n - 1, b, a, c)
n = int(input()); h(n, list(range(n, 0, -1)), [], [])`,
    "generator with its own words": `def h(n, a, b, c):
    if n:
        yield from h(n - 1, a, c, b)
        yield a, c
        yield from h(n - 1, b, a, c)
for a, c in h(int(input()), "oak", "elm", "fir"): print(f"hop {a} => {c}")`,
  },
  javascript: {
    provided: javascript,
    homework: `let 步数 = 0;
const move = (n, a, c) => console.log("第%d步：把%d号盘从%s移到%s", ++步数, n, a, c);
const 汉诺塔 = (n, a, b, c) => n > 0 && (汉诺塔(n - 1, a, c, b), move(n, a, c), 汉诺塔(n - 1, b, a, c));
汉诺塔(parseInt(prompt("请输入层数：")), "A", "B", "C");`,
    "class that gathers its moves": `class Tower {
  moves = [];
  solve(n, from = 1, to = 3) { if (n) { this.solve(n - 1, from, 6 - from - to); this.moves.push([from, to]); this.solve(n - 1, 6 - from - to, to); } return this; }
}
console.log(new Tower().solve(4).moves);`,
    "three arrays": `const hanoi = (n, a, b, c) => {
  if (n === 0) return;
  hanoi(n - 1, a, c, b);
  const disk = a.shift();
  c.unshift(disk);
  hanoi(n - 1, b, a, c);
};
const n = +prompt(), pegs = { left: Array.from({ length: n }, (_, index) => index), middle: [], right: [] };
hanoi(n, pegs.left, pegs.middle, pegs.right);`,
    "a module that times itself": `import fs from "node:fs";
export function hanoi(n, a, b, c) { if (n) { hanoi(n - 1, a, c, b); console.info(a, "->", c); hanoi(n - 1, b, a, c); } }
const began = performance.now();
console.time(); console.group("Moves"); console.assert(true);
hanoi(Number(fs.readFileSync(0, "utf8")), "A", "B", "C");
console.groupEnd(); console.timeEnd(); console.log(\`took \${(performance.now() - began).toFixed(2)} ms\`);`,
    "size and pegs by readline": `const rl = require("readline").createInterface({ input: process.stdin });
const hanoi = (n, a, b, c) => n && (hanoi(n - 1, a, c, b), console.log(\`\${a}->\${n}->\${c}\`), hanoi(n - 1, b, a, c));
rl.on("line", (line) => { const [n, ...pegs] = line.split(" "); hanoi(+n, ...pegs); }).on("close", () => process.exit(0));`,
    "awaits a question and each move": `import { createInterface } from "node:readline/promises";
const pause = () => new Promise((done) => setTimeout(done, 500));
async function hanoi(n, a, b, c) { if (!n) return; await hanoi(n - 1, a, c, b); await pause(); move(a, c); await hanoi(n - 1, b, a, c); }
await hanoi(+(await createInterface().question("n? ")), "A", "B", "C");`,
    iterative: `const n = +prompt(), pegs = n % 2 ? "ABC" : "ACB";
for (let m = 1; m < 2 ** n; m++) document.write(pegs[(m & m - 1) % 3] + " to " + pegs[((m | m - 1) + 1) % 3] + "<br>");`,
  },
};

const lines = (code, changes) =>
  code
    .split("\n")
    .map((line, index) => changes[index + 1] ?? line)
    .join("\n");

const mistake = (verdict, kind, line, disks) => ({
  verdict,
  mistakes: [{ kind }],
  faultyLine: line,
  ...(disks && { failsAt: disks }),
});
const failure = (kind, line, text) => ({ verdict: "error", mistakes: [], failure: { kind, line }, text });

/** What is wrong: [program, what the marker must find]. `disks` is the smallest size that fails. */
export const MISTAKEN = {
  python: {
    "first call swapped": [
      lines(python, { 3: "    hanoi(n - 1, source, spare, goal)" }),
      mistake("illegal", "first-call", 3, 2),
    ],
    "second call swapped": [
      lines(python, { 5: "    hanoi(n - 1, source, spare, goal)" }),
      mistake("illegal", "second-call", 5, 2),
    ],
    "idle base case": [
      lines(python, { 2: "    if n == 1: return" }),
      mistake("incomplete", "idle-base-case", 2, 1),
    ],
    "wrong goal": [lines(python, { 6: 'hanoi(3, "A", "C", "B")' }), mistake("incomplete", "wrong-peg")],
    "full-width comma": [lines(python, { 4: "    move(source，goal)" }), mistake("error", "punctuation", 4)],
    "misspelt name": [lines(python, { 4: "    move(sorce, goal)" }), failure("runtime", 4, "NameError")],
    "a disk for a peg": [lines(python, { 4: "    move(n, goal)" }), failure("bad-effect", 4, "2, C")],
    "homework with its second call swapped": [
      CORRECT.python.homework.replace("n - 1, b, a, c", "n - 1, b, c, a"),
      mistake("incomplete", "second-call", 8, 2),
    ],
    "moves at 0": [
      lines(python, { 2: "    if n == 0: return move(source, goal)" }),
      mistake("illegal", "moves-at-zero", 2, 1),
    ],
    "base case without return": [
      lines(python, { 2: "    if n == 1: move(source, goal)" }),
      mistake("error", "base-goes-on", 2, 1),
    ],
    "base case at 2": [
      lines(python, { 2: "    if n <= 2: return move(source, goal)" }),
      mistake("incomplete", "base-too-early", 2, 2),
    ],
    "no middle move": [lines(python, { 4: "" }), mistake("incomplete", "missing-move", undefined, 2)],
    "early middle move": [
      lines(python, { 3: "    move(source, goal)", 4: "    hanoi(n - 1, source, goal, spare)" }),
      mistake("illegal", "early-move", 3, 2),
    ],
    "late middle move": [
      lines(python, { 5: "    move(source, goal)", 4: "    hanoi(n - 1, spare, source, goal)" }),
      mistake("illegal", "late-move", 5, 2),
    ],
    "no global": [
      CORRECT.python.homework.replace("global 步数", "pass"),
      mistake("error", "outer-variable", 4, 1),
    ],
    "size ignored": [
      lines(python, { 6: 'n = int(input()); hanoi(3, "A", "B", "C")' }),
      mistake("incomplete", "ignores-size"),
    ],
    turtle: [`import turtle\n${python}`, failure("not-offered", 1, "turtle")],
    tkinter: [`from tkinter import *\n${python}`, failure("not-offered", 1, "tkinter")],
    "command line": ["import sys\nn = int(sys.argv[1])", failure("not-offered", 2, "argv")],
    "no base case": [lines(python, { 2: "" }), mistake("error", "no-base-case", undefined, 1)],
    "n stays": [
      lines(python, { 3: "    hanoi(n, source, goal, spare)" }),
      mistake("error", "no-shrink", 3, 2),
    ],
  },
  javascript: {
    "first call swapped": [
      lines(javascript, { 3: "hanoi(n - 1, from, via, to)" }),
      mistake("illegal", "first-call", 3, 2),
    ],
    "second call swapped": [
      lines(javascript, { 5: "hanoi(n - 1, from, via, to) }" }),
      mistake("illegal", "second-call", 5, 2),
    ],
    "move backwards": [lines(javascript, { 4: "move(to, from)" }), mistake("illegal", "own-move", 4, 2)],
    "second call missing": [
      lines(javascript, { 5: "}" }),
      mistake("incomplete", "missing-call", undefined, 2),
    ],
    "idle base case": [
      lines(javascript, { 2: "if (n === 1) return" }),
      mistake("incomplete", "idle-base-case", 2, 1),
    ],
    "wrong goal": [lines(javascript, { 6: 'hanoi(3, "A", "C", "B")' }), mistake("incomplete", "wrong-peg")],
    "full-width comma": [lines(javascript, { 4: "move(from，to)" }), mistake("error", "punctuation", 4)],
    "misspelt name": [lines(javascript, { 4: "move(form, to)" }), failure("runtime", 4, "ReferenceError")],
    "three arrays, second call swapped": [
      CORRECT.javascript["three arrays"].replace("b, a, c", "a, b, c"),
      mistake("illegal", "second-call", 6, 2),
    ],
    "a page": [
      'let n = 3;\ndocument.getElementById("x")',
      failure("not-offered", 2, "document.getElementById"),
    ],
    "a package": ['const chalk = require("chalk")', failure("not-offered", 1, "chalk")],
    "no base case": [lines(javascript, { 2: "" }), mistake("error", "no-base-case", undefined, 1)],
    "n stays": [lines(javascript, { 3: "hanoi(n, from, to, via)" }), mistake("error", "no-shrink", 3, 2)],
  },
};
