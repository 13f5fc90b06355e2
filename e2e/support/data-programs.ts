// Programs that change their data in many ways.
export const CHANGERS = {
  python: {
    "by a library, an alias and in place": `import heapq, random
from collections import defaultdict
heap, rows, seen = [], [[3, 1], [2]], defaultdict(list)
push = rows[1].append
def fill(n, into):
    heapq.heappush(heap, n)
    push(n)
    into += [n]
    rows[0] += [n]
    seen[n % 2].append(n)
    seen[-n]
    rows.sort(key=len)
    del rows[0][0]
    rows[1] *= 2
    heap[0] += max(
        0,
        -1,
    ) - 1
    if n: fill(n - 1, into)
    list(map(list.sort, rows))
    return into
kept = fill(2, [])
for k in range(3): kept[k] = k
done = True`,
    "by nonlocal and global": `best = 0
def outer(items):
    count = 0
    def go(at):
        nonlocal count
        global best
        count += 1
        best = max(best, items[at])
        if at: go(at - 1)
        return count
    go(len(items) - 1)
    return count
total = outer((4, 9, 2))
done = True`,
    "a ring of nodes": `class Node:
    def __init__(self, value):
        self.value = value
        self.next = self
def ring(n):
    node = Node(n)
    if n:
        rest = ring(n - 1)
        node.next, rest.next = rest.next, node
    return node
start = ring(2)
done = True`,
    "generators that take turns": `def up(n):
    if n:
        for one in up(n - 1):
            yield one + [n]
    yield []
pair = []
for one, other in zip(up(2), up(3)):
    pair = [one, other]
done = True`,
  },
  javascript: {
    "a function from bind": `const items = [];
const add = items.push.bind(items);
add(1);
add(2);
const most = Math.max.bind(...[null, 3]);
console.log(items.length, most(1));`,
    "by a library, a swap and a callback": `const rows = [[3, 1], [2]];
const seen = new Set();
let count = 0;
function fill(n, into) {
  count++;
  seen.add(n);
  Object.assign(into, { ["k" + n]: n });
  [rows[0][0], rows[1][0]] = [rows[1][0], rows[0][0]];
  rows.forEach((row) => {
    row.push(into.k0 ?? n);
  });
  rows[0]?.sort();
  rows[1].push([0].map((x) => {
    return x + n;
  }));
  (rows[0][0])++;
  delete into.k2;
  into.last = n && fill(n - 1, into).k0;
  return into;
}
var kept = fill(2, {});
console.log(kept);`,
    "a block's variable that hides a global": `let x = 1;
function f() {
  x = 10;
  return x;
}
{
  let x = 5;
  f();
}
console.log(x);`,
    "an enclosing variable": `function outer(items) {
  let total = 0;
  function go(at) {
    total += items[at];
    let left = at;
    while (left > 1) {
      left -= 1;
    }
    if (at) go(at - 1);
    return total;
  }
  go(items.length - 1);
  return total;
}
const sum = outer([4, 9, 2]);
console.log(sum);`,
    "generators that take turns": `function* up(n) {
  if (n) yield* up(n - 1);
  const sent = yield [n];
  return sent;
}
const one = [];
for (const item of up(2)) {
  one.push(item);
}
console.log(one);`,
  },
};
