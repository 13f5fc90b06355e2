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

const mistake = (verdict, kind, line, disks) => ({
  verdict,
  mistakes: [line ? { kind, line } : { kind }],
  ...(disks && { allSizesPass: false, disks }),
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
    "never called": [lines(python, { 6: "" }), mistake("incomplete", "never-called")],
    "full-width comma": [lines(python, { 4: "    move(source，goal)" }), failure("syntax", 4, "U+FF0C")],
    "misspelt name": [lines(python, { 4: "    move(sorce, goal)" }), failure("runtime", 4, "NameError")],
    "a disk for a peg": [lines(python, { 4: "    move(n, goal)" }), failure("bad-move", 4, "2, C")],
    "homework with its second call swapped": [
      CORRECT.python.homework.replace("n - 1, b, a, c", "n - 1, b, c, a"),
      mistake("incomplete", "second-call", 8, 2),
    ],
    "no base case": [lines(python, { 2: "" }), mistake("error", "no-base-case", 1, 1)],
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
    "second call missing": [lines(javascript, { 5: "}" }), mistake("incomplete", "missing-call", 1, 2)],
    "idle base case": [
      lines(javascript, { 2: "if (n === 1) return" }),
      mistake("incomplete", "idle-base-case", undefined, 1),
    ],
    "wrong goal": [lines(javascript, { 6: 'hanoi(3, "A", "C", "B")' }), mistake("incomplete", "wrong-peg")],
    "never called": [lines(javascript, { 6: "" }), mistake("incomplete", "never-called")],
    "full-width comma": [lines(javascript, { 4: "move(from，to)" }), failure("syntax", 4, "SyntaxError")],
    "misspelt name": [lines(javascript, { 4: "move(form, to)" }), failure("runtime", 4, "ReferenceError")],
    "no base case": [lines(javascript, { 2: "" }), mistake("error", "no-base-case", 1, 1)],
    "n stays": [lines(javascript, { 3: "hanoi(n, from, to, via)" }), mistake("error", "no-shrink", 3, 2)],
  },
};
