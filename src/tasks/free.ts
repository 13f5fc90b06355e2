import { define } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { verdictText } from "../i18n/report.ts";
import { turtleEffects } from "../marking/drawing/strokes.ts";
import { markFree } from "../marking/mark-free.ts";
import type { Outcome } from "../marking/outcome.ts";
import { fib } from "./exercises/fib.ts";
import { type Card, faultRow, sentence, wordFacts } from "./marked.ts";
import { withoutBlame } from "./platform.ts";
import type { Task } from "./task.ts";
import { taskText } from "./text.ts";

const freeText = define({
  en: {
    title: "Any program",
    statement: "Write or paste any recursive program, press Run, and step through its calls.",
    ran: "It ran to its end",
    waits: "It asks for input",
    wantsInput: "Type what it asks for in Input, one answer a line, and press Run.",
  },
  zh: {
    title: "任意程序",
    statement: "写下或者粘贴任意一个递归程序，按“运行”，再一步一步看它的调用。",
    ran: "运行结束",
    waits: "程序在等输入",
    wantsInput: "请把它要的内容填到“输入”里，每行一个，再按“运行”。",
  },
});

function cardOf(outcome: Outcome, lang: Lang): Card {
  const text = freeText[lang];
  const { failure, wantsInput, cut, undrawn } = outcome;
  // A recursion that is not drawn is a recursion all the same.
  const facts = wordFacts(outcome, lang) ?? (!cut && !undrawn?.length && taskText[lang].notRecursive);
  return {
    title: failure ? verdictText[lang].names.error : wantsInput ? text.waits : text.ran,
    remarks: [sentence(wantsInput ? text.wantsInput : !failure && facts), { kind: "faults" }],
  };
}

/** Any program, traced and not judged. */
export const free: Task = {
  id: "free",
  link: { task: "free" },
  text: freeText,
  draftName: (language) => `free:${language}`,
  starter: fib.solution as Task["starter"],
  async mark({ code, answers }, run) {
    const made = await run({ code, answers, effects: ["turtle"], detailFollows: true });
    const [outcome, effects] = [markFree(made), turtleEffects(made)];
    return withoutBlame({
      ...outcome,
      picture: effects.length > 0 ? { kind: "drawing", effects } : undefined,
      completes: false,
      countsCalls: !outcome.failure,
      // By `this`, since the detail brings a trace that knows more.
      card(this: Outcome, lang) {
        return cardOf(this, lang);
      },
      row: (lang) => ({ category: "ran", detail: "", ...faultRow(outcome, lang), tried: "" }),
    });
  },
};
