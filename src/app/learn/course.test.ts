import { describe, expect, test } from "vitest";
import { PAIRS, realTrace } from "../../../e2e/support/oracle.ts";
import { LANGS } from "../../i18n/lang.ts";
import { COURSE } from "./course.ts";

/** Every answer that a learner can give at a position, with the lesson's reply. */
function tries({ ask }, position) {
  if (ask.kind === "choice") return ask.options.map(({ label, wrong }) => [label, { wrong, done: !wrong }]);
  if (ask.kind === "peg")
    return [..."ABC"].map((peg) => [peg, peg === ask.answer ? { done: true } : { wrong: ask.wrong(peg) }]);
  return PAIRS.filter(([from]) => position.includes(from)).map((pair) => [
    pair,
    ask.judge(position, { from: pair[0], to: pair[1] }),
  ]);
}

/** The shortest answers that get past a question, found by trying everything. */
function rightAnswers(beat) {
  const ways = new Map([[beat.board.position, ""]]);
  for (const [position, way] of ways) {
    const replies = tries(beat, position);
    for (const [answer, reply] of replies) {
      expect(reply.done || reply.position || reply.wrong, `a reply to ${answer}`).toBeTruthy();
      expect(reply.wrong ?? "").not.toMatch(/undefined|NaN/);
      if (reply.position && !ways.has(reply.position)) ways.set(reply.position, `${way}${answer} `);
    }
    const right = replies.filter(([, { done }]) => done);
    if (right.length > 0) return right.map(([answer]) => way + answer).join(" or ");
  }
  return "no way on";
}

function answersOf(id, lang, round = 0) {
  const beats = COURSE.find((lesson) => lesson.id === id).beats(lang, round);
  return beats.filter(({ ask }) => !["next", "end"].includes(ask.kind)).map(rightAnswers);
}

describe.each(LANGS)("in %s", (lang) => {
  const say = (en, zh) => ({ en, zh })[lang];

  test.each(COURSE)("$id has a sentence at every beat, and ends at its last", ({ beats }) => {
    const all = beats(lang, 0);
    for (const beat of all) expect(beat.say).toMatch(/^(?!.*(undefined|NaN)).+$/);
    expect(all.findIndex(({ ask }) => ask.kind === "end")).toBe(all.length - 1);
  });

  test.each([
    ["legend", ["AC", "AB AC BC", say("Allowed", "可以"), say("Not allowed", "不可以"), "C", "CB AC"]],
    ["fridge", "A AB AC BC B BC BA CA C CA CB AB".split(" ")],
    ["bundle", "C AC AB CB AC A BA BC AC".split(" ")],
    [
      "build",
      [
        "AB AC BC",
        ...[say("Move 2", "搬 2 层")].flatMap((tool) => [tool, "B", "AC", tool, "C"]),
        ...[say("Move 3", "搬 3 层")].flatMap((tool) => [tool, "C", "BA", tool, "A"]),
      ],
    ],
    [
      "count",
      [
        "1",
        "3",
        "7",
        "15",
        "× 2 + 1",
        "31",
        "63",
        "2ⁿ − 1",
        "AC",
        "AB",
        "AC",
        "AB",
        say("Far longer", "还要久得多"),
      ],
    ],
  ])("%s takes the right answers and no others", (id, answers) => {
    expect(answersOf(id, lang)).toEqual(answers);
  });

  test.each([
    [0, "ABC"],
    [1, "BCA"],
    [2, "CAB"],
    [3, "ACB"],
  ])("round %i of the computer's lesson follows a real run on %s", (round, pegs) => {
    const expected = realTrace(3, pegs)
      .events.slice(1, -1)
      .map(({ event, stack }) => {
        const [from, , to] = stack.at(-1).match(/[ABC]/g);
        return event === "return" ? stack.at(-2) : from + to;
      });
    const answers = answersOf("computer", lang, round);
    expect(answers.map((answer) => answer.replace("\u200b", "").replaceAll("\u00a0", " "))).toEqual(expected);
  });
});
