import { functionTask } from "../function-task.ts";
import type { Task } from "../task.ts";

export const reverse: Task = functionTask<[string]>({
  id: "reverse",
  name: "reverse",
  params: ["text"],
  example: ["cat"],
  size: (text) => text.length,
  builtIns: ["reversed", "reverse"],
  tests: [
    { about: "an empty text", args: [""], returns: "" },
    { about: "one letter", args: ["a"], returns: "a" },
    { about: "two letters", args: ["ab"], returns: "ba" },
    { about: "a letter in the middle", args: ["abc"], returns: "cba" },
    {
      about: "Chinese characters",
      args: ["汉诺塔"],
      returns: "塔诺汉",
      inAscii: { about: "digits", args: ["120"], returns: "021" },
    },
    { about: "the same first and last letter", args: ["abca"], returns: "acba" },
    { about: "a double letter", args: ["hello"], returns: "olleh" },
    { about: "a space at the end", args: ["Hanoi 3 "], returns: " 3 ionaH" },
    { about: "two words", args: ["recursion again"], returns: "niaga noisrucer" },
  ],
  solutions: {
    python: `def reverse(text):
    if text == "":  # BASE
        return ""
    return reverse(text[1:]) + text[0]`,
    javascript: `function reverse(text) {
  if (text === "") return ""; // BASE
  return reverse(text.slice(1)) + text[0];
}`,
    c: `void reverse(char text[]) {
    int length = strlen(text);
    if (length == 0) return; // BASE
    char first = text[0];
    reverse(text + 1);
    for (int i = 0; i < length - 1; i++) text[i] = text[i + 1];
    text[length - 1] = first;
}`,
    cpp: `string reverse(string text) {
    if (text == "") return ""; // BASE
    return reverse(text.substr(1)) + text[0];
}`,
  },
  wrongAnswers: [
    {
      about: "the first letter stays first",
      python: `def reverse(text): return text and text[0] + reverse(text[1:])`,
      javascript: `const reverse = (text) => text && text[0] + reverse(text.slice(1));`,
      fails: "reverse('ab')",
    },
  ],
  text: {
    en: {
      title: "Reverse a text",
      statement:
        'Write reverse(text): the text backwards, by recursion. reverse("cat") is "tac", and the text may be empty.',
      hints: [
        "If the rest of the text were already reversed, where would its first letter go?",
        "The base case is the empty text: it is its own reverse.",
        "Return the reverse of the rest, followed by the first letter.",
      ],
      idea: "Order matters: calls return in the opposite order to the one in which they began, starting from the base case.",
    },
    zh: {
      title: "字符串反转",
      statement: '用递归写出 reverse(text)：把字符串倒过来。reverse("cat") 是 "tac"，字符串可能是空的。',
      hints: [
        "假如后面的部分已经倒好了，第一个字符该放在哪里？",
        "递归出口是空字符串：倒过来还是它自己。",
        "返回其余部分倒过来的结果，再接上第一个字符。",
      ],
      idea: "顺序很重要：从递归出口开始，后调用的先返回。",
    },
  },
});
