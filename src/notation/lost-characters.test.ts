import { expect, test } from "vitest";
import { movesOf, worded } from "../../e2e/support/wordings.ts";
import { Checker, checkText } from "./checker.ts";

const piped = (text, mark = "?") => text.replace(/\P{ASCII}/gu, mark);
const outcome = (report) => report.problem?.cause ?? report.verdict;
const check = (text, demands = {}) => outcome(checkText(text, demands));
const list = (pattern, pegs, disks = 3) => worded(movesOf(disks), pattern, pegs).join("\n");

const PATTERNS = [
  ...["%F→%T", "%T←%F", "%F → %T", "第%S步：%F→%T", "盘%D：%F到%T", "%D号盘：%F -> %T", "从%F柱移动到%T柱"],
  ...[
    "把第%D个盘从%F移到%T",
    "第%S步：将%D号盘从%F移到%T",
    "移动圆盘 %D 从 %F 到 %T",
    "%T柱得到%F柱的%D号盘",
  ],
];
const TITLES = ["", "请输入盘子数：3\n", "把3个盘子从A借助B移到C\n", "汉诺塔（3层）：从A到C\n"];

// A character becomes one mark, or one for each byte or two where it was also misread.
const MARKS = ["?", "??", "???"];

test.each(PATTERNS)("a right answer in the form %s passes, or is said to have lost characters", (pattern) => {
  // The marks take turns, unless this is a long run.
  for (const [turn, pegs] of ["A|B|C", "1|2|3", "甲|乙|丙"].entries())
    for (const [place, title] of TITLES.entries())
      for (const mark of process.env.RUNS ? MARKS : [MARKS[(turn + place) % MARKS.length]]) {
        const text = piped(title + list(pattern, pegs), mark);
        expect(["optimal", "lost-characters"], text).toContain(check(text));
      }
});

test("moves that survive still pass", () => {
  expect(check(piped(`请输入盘子数：3\n${list("第%S步：%F -> %T")}\n共7步`))).toBe("optimal");
});

test("a pass is withheld where the lost words may have named a taller tower", () => {
  for (const text of [`请输入盘子数：4\n${list("%F -> %T")}`, `${list("%F -> %T")}\n一共移动了15步`]) {
    expect([check(text), check(piped(text))]).toEqual(["incomplete", "lost-characters"]);
    expect(check(piped(text), { disks: 3 })).toBe("optimal");
  }
});

test("the refusal shows the line", () => {
  expect(checkText(piped(`hanoi\n${list("从%F到%T", "甲|乙|丙")}`), {}).problem).toMatchObject({
    line: 2,
    text: "????",
  });
});

test.each(["How many disks?2", "Combien de disques ? 2", "Ready???", "n?2", "?- hanoi(2).", "几个盘子????"])(
  "the question %s hides no fault",
  (question) => expect(check(`${question}\nA -> C\nB -> C\nA -> B`)).toBe("illegal"),
);

test("a crash is still a crash", () => {
  expect(check(piped("请输入盘子数：\nTraceback (most recent call last):"))).toBe("crash");
});

test("an intact text's question marks are its own", () => {
  const checker = new Checker({}, { intact: true });
  checker.push(new TextEncoder().encode("?????"));
  expect(outcome(checker.end())).toBe("no-moves");
});
