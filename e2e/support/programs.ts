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
    iterative: `const n = +prompt(), pegs = n % 2 ? "ABC" : "ACB";
for (let m = 1; m < 2 ** n; m++) document.write(pegs[(m & m - 1) % 3] + " to " + pegs[((m | m - 1) + 1) % 3] + "<br>");`,
  },
};

const lines = (code, changes) =>
  code
    .split("\n")
    .map((line, index) => changes[index + 1] ?? line)
    .join("\n");

/** [program, verdict, words of the result] */
export const MISTAKEN = {
  python: [
    [
      lines(python, { 3: "    hanoi(n - 1, source, spare, goal)" }),
      "illegal",
      "has 2 disks",
      "swapped in the first call",
      "Line 3",
    ],
    [
      lines(python, { 5: "    hanoi(n - 1, source, spare, goal)" }),
      "illegal",
      "swapped in the second call",
      "Line 5",
    ],
    [
      lines(python, { 2: "    if n == 1: return" }),
      "incomplete",
      "has 1 disk",
      "base case moves nothing",
      "Line 2",
    ],
    [lines(python, { 6: 'hanoi(3, "A", "C", "B")' }), "incomplete", "wrong peg: B"],
    [lines(python, { 6: "" }), "incomplete", "hanoi is defined but never called"],
    [lines(python, { 4: "    move(source，goal)" }), "error", "Line 4", "U+FF0C"],
    [lines(python, { 4: "    move(sorce, goal)" }), "error", "Line 4", "NameError"],
    [lines(python, { 4: "    move(n, goal)" }), "error", "move needs two pegs", "Line 4"],
    [
      CORRECT.python.homework.replace("n - 1, b, a, c", "n - 1, b, c, a"),
      "incomplete",
      "swapped in the second call",
      "Line 8",
    ],
    [lines(python, { 2: "" }), "error", "no base case", "200 calls deep"],
    [lines(python, { 3: "    hanoi(n, source, goal, spare)" }), "error", "n does not shrink", "Line 3"],
  ],
  javascript: [
    [
      lines(javascript, { 3: "hanoi(n - 1, from, via, to)" }),
      "illegal",
      "has 2 disks",
      "swapped in the first call",
      "Line 3",
    ],
    [
      lines(javascript, { 5: "hanoi(n - 1, from, via, to) }" }),
      "illegal",
      "swapped in the second call",
      "Line 5",
    ],
    [lines(javascript, { 2: "if (n === 1) return" }), "incomplete", "has 1 disk", "base case moves nothing"],
    [lines(javascript, { 6: 'hanoi(3, "A", "C", "B")' }), "incomplete", "wrong peg: B"],
    [lines(javascript, { 6: "" }), "incomplete", "hanoi is defined but never called"],
    [lines(javascript, { 4: "move(from，to)" }), "error", "Line 4", "SyntaxError"],
    [lines(javascript, { 4: "move(form, to)" }), "error", "Line 4", "ReferenceError"],
    [lines(javascript, { 2: "" }), "error", "no base case", "200 calls deep"],
    [lines(javascript, { 3: "hanoi(n, from, to, via)" }), "error", "n does not shrink", "Line 3"],
  ],
};

export const LIMITED = {
  python: [
    ["while True: pass", "5 seconds"],
    ['hog = []\nwhile True: hog.append("x" * 10 ** 7)', "256 MB"],
    ['while True:\n    try: print("again " * 20)\n    except: pass', "3,000,000 characters"],
  ],
  javascript: [
    ["for (;;);", "5 seconds"],
    ["const hog = []; for (;;) hog.push(new Array(1e6).fill(1));", "256 MB"],
    ['for (;;) try { console.log("x") } catch {}', "100,000 prints"],
    ['for (;;) move("A", "B");', "100,000 moves"],
    ["const calls = [() => calls[0]()]; calls[0]();", "200 calls deep"],
  ],
};
