// What the debugger shows is held to what each program put in its variables.
import { expect, test } from "vitest";
import { detailed, scenesOf, variablesOf } from "../../../../e2e/support/detail.ts";
import { callsIn } from "../../../trace/trace.ts";
import { shapeOf } from "./diagrams.ts";

/** The data each time that a line marked with a comment is about to run. */
async function scenesAtMarks(language, code) {
  const { trace, failure } = await detailed(language, code);
  expect(failure).toBeUndefined();
  const lines = code.split("\n");
  return scenesOf(trace).filter(({ line }) => lines[line - 1]?.endsWith("// here"));
}

const named = (call) => [
  `${call.name}(${call.args.join(", ")}) ${call.ending?.value ?? ""}`.trim(),
  ...callsIn(call).flatMap(named),
];

test("numbers, characters, texts, arrays and structs of C", async () => {
  const [scene] = await scenesAtMarks(
    "c",
    `struct Point { int x; double y; char name[4]; };
enum Peg { LEFT, RIGHT };
int table[2][3] = {{1, 2, 3}, {4, 5, 6}}, zeros[3];
int main(void) {
  long long large = -5000000000LL; unsigned most = 4294967295u; short small = -2; float half = 0.5f;
  char letter = 'A', word[8] = "peg", *constant = "汉诺塔";
  enum Peg side = RIGHT;
  struct Point point = {1, 2.5, "p"};
  int n = 2, late[n], *none = 0, *rest = table[1] + 1;
  late[0] = 7; late[1] = 8;
  return 0; // here
}`,
  );
  expect(variablesOf(scene)).toEqual({
    ...{ table: "[[1,2,3],[4,5,6]]", zeros: "[0,0,0]", large: "-5000000000", most: "4294967295" },
    ...{ small: "-2", half: "0.5", letter: '"A"', word: '"peg"', constant: '"汉诺塔"', side: "RIGHT" },
    ...{ point: '{"x":1,"y":2.5,"name":"p"}', n: "2", late: "[7,8]", none: "null", rest: "[5,6]" },
  });
});

test("what is not set yet, or cannot be shown, is never made up", async () => {
  const scenes = await scenesAtMarks(
    "c",
    `#include <stdlib.h>
int main(void) {
  int later, part[3], *block = malloc(2 * sizeof(int)), *wild;
  union { int a; float b; } both = {1};
  part[1] = 0; block[0] = 4;
  for (int i = 0; i < 2; i++) {
    int fresh;
    fresh = i; // here
  }
  free(block);
  return 0; // here
}`,
  );
  const common = { later: "?", part: "[?,0,?]", wild: "?", both: "‹union›" };
  expect(scenes.map(variablesOf)).toEqual([
    { ...common, block: "[4,?]", i: "0", fresh: "?" },
    { ...common, block: "[4,?]", i: "1", fresh: "?" },
    { ...common, block: "‹pointer›" },
  ]);
});

test("a large array is shown as far as it is used", async () => {
  const code = "int a[1000];\nint main(void) {\n  a[1] = 5; // here\n  a[12] = 6;\n  return 0; // here\n}";
  const texts = (await scenesAtMarks("c", code)).map((scene) => variablesOf(scene).a);
  expect(texts).toEqual(["[0,0,0,0,0,0,0,0,0,0,…]", "[0,5,0,0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,…]"]);
});

test("the containers of C++", async () => {
  const [scene] = await scenesAtMarks(
    "cpp",
    `#include <bits/stdc++.h>
using namespace std;
vector<vector<int>> grid(2, vector<int>(2, 7));
int main() {
  string brief = "ab", longer = "a text that needs a block";
  vector<bool> flags = {true, false}; vector<string> words = {"x", ""};
  stack<int> pile; pile.push(3); pile.push(1);
  map<int, long long> known = {{2, 20}, {1, 10}}; set<char> seen = {'b', 'a'};
  unordered_map<string, int> ages = {{"k", 9}};
  pair<int, double> both = {1, 1.5}; list<int> other = {1};
  int &alias = both.first;
  return 0; // here
}`,
  );
  expect(variablesOf(scene)).toEqual({
    ...{ grid: "[[7,7],[7,7]]", brief: '"ab"', longer: '"a text that needs a block"', flags: "[true,false]" },
    ...{ words: '["x",""]', pile: "[3,1]", known: "{1:10,2:20}", seen: '["a","b"]', ages: '{"k":9}' },
    ...{ both: "[1,1.5]", other: "‹list›", alias: "1" },
  });
});

test("pointers make chains and trees", async () => {
  const [scene] = await scenesAtMarks(
    "c",
    `#include <stdlib.h>
typedef struct Link { int value; struct Link *next; } Link;
struct Node { int key; struct Node *left, *right; };
int main(void) {
  Link last = {2, NULL}, *chain = malloc(sizeof(Link));
  *chain = (Link){1, &last};
  struct Node *tree = calloc(1, sizeof(struct Node));
  tree->right = calloc(1, sizeof(struct Node));
  return 0; // here
}`,
  );
  expect(variablesOf(scene).chain).toBe('{"value":1,"next":{"value":2,"next":null}}');
  expect(["chain", "tree"].map((name) => shapeOf(scene, scene.lookUp(scene.running, name)))).toEqual([
    "chain",
    "tree",
  ]);
});

test("calls have their arguments and results, and lines run in their order", async () => {
  const { trace } = await detailed(
    "c",
    `int sum(int items[], int n, char tag) {
  if (n == 0)
    return 0;
  return items[0] + sum(items + 1, n - 1, tag);
}
int main(void) {
  int items[] = {4, 5};
  for (int i = 0; i < 2; i++) items[i]++;
  return sum(items, 2, 'x');
}`,
  );
  expect(callsIn(trace).flatMap(named)).toEqual([
    "sum([5, 6], 2, 'x') 11",
    "sum([6], 1, 'x') 6",
    "sum([], 0, 'x') 0",
  ]);
  expect(scenesOf(trace).map(({ line }) => line)).toEqual([7, 8, 8, 8, 9, 2, 4, 2, 4, 2, 3, 0]);
});
