import { functionTask, range, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

const orders = (text: string): string[] =>
  [...text]
    .reduce(
      (made, letter) =>
        made.flatMap((one) => range(0, one.length).map((at) => one.slice(0, at) + letter + one.slice(at))),
      [""],
    )
    .sort();

export const permutations: Task = functionTask<[string]>({
  id: "permutations",
  name: "permutations",
  params: ["text"],
  example: ["abc"],
  size: (text) => text.length,
  // An order may be a list of letters. With a letter twice, an order may be listed once, or once for each way to make it.
  accepts: (got, text) =>
    Array.isArray(got) &&
    [orders(text), [...new Set(orders(text))]].some(
      (right) =>
        JSON.stringify(got.map((one) => (Array.isArray(one) ? one.join("") : one)).sort()) ===
        JSON.stringify(right),
    ),
  order: "lines",
  builtIns: ["permutations"],
  tests: [
    { about: "an empty text has one order", args: [""], returns: [""] },
    ...testsOf("short texts, also with a letter twice", ["a", "ab", "aa", "abc", "aba"], orders).map(
      (test) => ({
        ...test,
        hasOtherAnswers: new Set(test.args[0]).size < test.args[0].length,
      }),
    ),
    ...testsOf("longer texts", ["stop", "hanoi"], orders),
  ],
  solutions: {
    python: `def permutations(text):
    if text == "":  # BASE
        return [""]
    found = []
    for i in range(len(text)):
        for rest in permutations(text[:i] + text[i + 1:]):
            found.append(text[i] + rest)
    return found`,
    javascript: `function permutations(text) {
  if (text === "") return [""]; // BASE
  const found = [];
  for (let i = 0; i < text.length; i++) {
    const others = text.slice(0, i) + text.slice(i + 1);
    for (const rest of permutations(others)) found.push(text[i] + rest);
  }
  return found;
}`,
    c: `void swap(char text[], int i, int j) {
    char held = text[i];
    text[i] = text[j];
    text[j] = held;
}

void arrange(char text[], int at) {
    if (text[at] == 0) { // BASE
        puts(text);
        return;
    }
    for (int i = at; text[i] != 0; i++) {
        swap(text, at, i);
        arrange(text, at + 1);
        swap(text, at, i);
    }
}

void permutations(char text[]) {
    arrange(text, 0);
}`,
    cpp: `vector<string> permutations(string text) {
    if (text == "") return {""}; // BASE
    vector<string> found;
    for (size_t i = 0; i < text.size(); i++) {
        string others = text.substr(0, i) + text.substr(i + 1);
        for (string rest : permutations(others)) found.push_back(text[i] + rest);
    }
    return found;
}`,
  },
  wrongAnswers: [
    {
      about: "an empty text has no order",
      python: `def permutations(text):
    if not text: return []
    return [c + rest for i, c in enumerate(text) for rest in permutations(text[:i] + text[i + 1:])]`,
      javascript: `function permutations(text) {
  if (!text) return [];
  return [...text].flatMap((c, i) => permutations(text.slice(0, i) + text.slice(i + 1)).map((rest) => c + rest)) }`,
      fails: "permutations('')",
      mistake: "wrong-base",
      line: 2,
    },
  ],
  text: {
    en: {
      title: "Permutations",
      statement:
        'Write permutations(text): a list of every order of its letters, by recursion. "ab" gives ["ab", "ba"], and "" gives [""].',
      hints: [
        "Any letter can come first. After it comes every order of the other letters.",
        'The base case is the empty text. It has one order, so return [""], not [].',
        "Loop over the places. For each, put that letter before every permutation of the text without it.",
      ],
      idea: "A call can return many answers at once, and its caller builds on each of them.",
    },
    zh: {
      title: "全排列",
      statement:
        '用递归写出 permutations(text)：列出各字符的所有排列。"ab" 得到 ["ab", "ba"]，"" 得到 [""]。',
      hints: [
        "每个字符都可以排在第一个，后面接上其余字符的所有排列。",
        '递归出口是空字符串。它有一种排列，所以返回 [""]，而不是 []。',
        "用循环依次取出每个位置的字符，把它放到其余字符的每一种排列前面。",
      ],
      idea: "一次调用可以带回许多个答案，调用它的那一层再逐个接着用。",
    },
  },
});
