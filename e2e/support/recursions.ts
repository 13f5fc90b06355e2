// Recursive programs in many styles. Each names the functions that call themselves, and makes its call on its last line.
export const RECURSIONS = {
  python: {
    "a tree of calls": [
      "fib",
      "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(7))",
    ],
    "mutual recursion": [
      "even odd",
      "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n != 0 and even(n - 1)\nprint(even(7))",
    ],
    "mutual recursion that goes round once": [
      "even odd",
      "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n != 0 and even(n - 1)\nprint(even(2))",
    ],
    "a nested function that changes its argument": [
      "place",
      `def subsets(items):
    def place(at, chosen):
        if at == len(items): return print(chosen)
        chosen.append(items[at])
        place(at + 1, chosen)
        chosen.pop()
        place(at + 1, chosen)
    place(0, [])
subsets(["a", 2, None])`,
    ],
    "a method": [
      "size",
      `class Tree:
    def __init__(self, *kids): self.kids = kids
    def size(self, level=0): return 1 + sum(kid.size(level + 1) for kid in self.kids)
print(Tree(Tree(), Tree(Tree(), Tree())).size())`,
    ],
    "a callback": [
      "flat",
      `def flat(item):
    if not isinstance(item, list): return [item]
    return sum(map(lambda one: flat(one), item), [])
print(flat([1, [2, [3.5, "x"]], []]))`,
    ],
    "an exception that unwinds": [
      "dig",
      `def dig(n):
    if n == 0: raise ValueError("rock")
    if n != 3: return dig(n - 1)
    try: return dig(n - 1)
    except ValueError as error: return str(error)
print(dig(5))`,
    ],
    "a dict of answers": [
      "ways",
      `def ways(n, known):
    if n not in known: known[n] = ways(n - 1, known) + ways(n - 2, known)
    return known[n]
print(ways(6, {0: 1, 1: 1}))`,
    ],
    "a library's cache": [
      "fib",
      "from functools import lru_cache\n@lru_cache(None)\ndef fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(30))",
    ],
    "its own decorator": [
      "fib",
      `def remembered(f):
    known = {}
    def wrapper(n):
        if n not in known: known[n] = f(n)
        return known[n]
    return wrapper
@remembered
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(20))`,
    ],
    "a depth of 1,000": ["down", "def down(n): return 1 if n == 1 else n + down(n - 1)\nprint(down(1000))"],
  },
  javascript: {
    "an arrow function": [
      "fib",
      "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(7));",
    ],
    "mutual recursion": [
      "even odd",
      "function even(n) { return n === 0 || odd(n - 1) }\nfunction odd(n) { return n !== 0 && even(n - 1) }\nconsole.log(even(7));",
    ],
    "a changed argument": [
      "place",
      `function place(items, chosen) {
  if (items.length === 0) return console.log(chosen);
  chosen.push(items[0]);
  place(items.slice(1), chosen);
  chosen.pop();
  place(items.slice(1), chosen);
}
place(["a", 2, null], []);`,
    ],
    "a class's method": [
      "Tree.prototype.size",
      `class Tree {
  constructor(...kids) { this.kids = kids }
  size(level) { return this.kids.reduce((sum, kid) => sum + kid.size(level + 1), 1) }
}
console.log(new Tree(new Tree(), new Tree(new Tree(), new Tree())).size(0));`,
    ],
    "a prototype's method": [
      "Tree.prototype.size",
      `function Tree(...kids) { this.kids = kids }
Tree.prototype.size = function () { return this.kids.reduce((sum, kid) => sum + kid.size(), 1) };
console.log(new Tree(new Tree(), new Tree(new Tree(), new Tree())).size());`,
    ],
    "a callback": [
      "flat",
      'const flat = (item) => (Array.isArray(item) ? item.flatMap((one) => flat(one)) : [item]);\nconsole.log(flat([1, [2, [3.5, "x"]], []]));',
    ],
    "an exception that unwinds": [
      "dig",
      `function dig(n) {
  if (n === 0) throw new Error("rock");
  if (n !== 3) return dig(n - 1);
  try { return dig(n - 1) } catch (error) { return error.message }
}
console.log(dig(5));`,
    ],
    "an object of answers": [
      "ways",
      "const known = [1, 1];\nconst ways = (n) => (known[n] ??= ways(n - 1) + ways(n - 2));\nconsole.log(ways(12));",
    ],
    "a depth of 1,000": [
      "down",
      "const down = (n) => (n === 1 ? 1 : n + down(n - 1));\nconsole.log(down(1000));",
    ],
    "a depth of 1,000 through a callback": [
      "down",
      "const down = (n) => (n === 1 ? 1 : [n].map((m) => down(m - 1))[0] + 1);\nconsole.log(down(1000));",
    ],
    "a deep call in the head of a labelled loop": [
      "last",
      `function last(n) {
  if (n === 0) return [0, 1];
  const kept = [];
  each: for (const item of last(n - 1)) { // two items
    for (;;) { kept.push(item + 1); continue each }
  }
  return kept;
}
console.log(last(300));`,
    ],
  },
};
