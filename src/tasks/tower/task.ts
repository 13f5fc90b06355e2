import { inEachLang } from "../../i18n/define.ts";
import { verdictText } from "../../i18n/report.ts";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { passes } from "../../judge/report.ts";
import { boardOf } from "../../marking/tower/board.ts";
import { markList } from "../../marking/tower/mark-list.ts";
import { markProgram } from "../../marking/tower/mark-program.ts";
import { judged, type TowerOutcome } from "../../marking/tower/outcome.ts";
import type { Variation } from "../../marking/tower/trials.ts";
import { type Position, tower as towerOn, towerPeg } from "../../puzzle/position.ts";
import { CLASSIC, lastPeg, nameUnder, RULE_SETS, type Rules, statedId } from "../../puzzle/rule-sets.ts";
import type { Run } from "../../runner/run.ts";
import type { Marked } from "../marked.ts";
import type { BoardPicture } from "../picture.ts";
import { withoutBlame } from "../platform.ts";
import { sizeRange } from "../ranges.ts";
import type { Task } from "../task.ts";
import { towerCard } from "./card.ts";
import { hintText } from "./hints.ts";
import { towerProgram, towerTemplate } from "./programs.ts";
import { towerRow } from "./row.ts";
import { sizesUnder } from "./sizes.ts";
import { towerText } from "./text.ts";

function pictureOf(outcome: TowerOutcome): BoardPicture | undefined {
  const { timeline, trace, verdict, rules = CLASSIC } = outcome;
  const report = judged(outcome);
  const hasTower = trace ? verdict !== "ran" : report !== undefined;
  if (!hasTower && timeline.length === 0n) return undefined;
  const fault = report?.illegal
    ? { move: report.illegal, says: inEachLang((lang) => verdictText[lang].summary(report)) }
    : undefined;
  return {
    kind: "board",
    timeline,
    rules,
    goal: report ? towerPeg(report.to as Position) : lastPeg(rules),
    fault,
  };
}

/** `program` is absent for pasted output. */
const marked = (outcome: TowerOutcome, program?: { code: string; recursed: boolean }): Marked =>
  withoutBlame({
    ...outcome,
    // A loop moves the tower too, but teaches no recursion.
    completes: outcome.verdict === "optimal" && outcome.tried?.recursed === true && !outcome.isTypedOut,
    picture: pictureOf(outcome),
    card: (lang) => towerCard(outcome, program?.code.split("\n"), lang),
    row: (lang) => towerRow(outcome, program?.recursed, lang),
  });

const towerUnder = (rules: Rules): Task => ({
  id: nameUnder("hanoi", rules),
  link: { task: "hanoi", rules: statedId(rules) },
  text: inEachLang((lang) => {
    const { name, summary } = ruleSetText[lang][rules.id];
    return {
      title: name,
      statement: towerText[lang].underRules(lastPeg(rules), summary),
      ...hintText[lang][rules.id],
    };
  }),
  draftName: (language) => nameUnder(language, rules),
  starter: (language, lang) => towerProgram(rules, language, lang, false),
  solution: (language, lang) => towerProgram(rules, language, lang, true),
  template: (language, lang) => towerTemplate(rules, language, lang),
  sizes: sizesUnder(rules),
  ranges: (_, lang) => sizeRange(1, sizesUnder(rules).max, lang),
  findsAnswers: true,
  // The tiles are those of the three steps.
  hasTiles: !statedId(rules),
  picture: (size) => ({ kind: "board", timeline: boardOf(towerOn(size, "A")), rules, goal: lastPeg(rules) }),
  async mark({ code, answers, size }, runJob) {
    let recursed = false;
    async function run(variation: Variation): Promise<Run> {
      const done = await runJob({ code, ...variation, effects: ["move"], watchesLists: true });
      recursed ||= done.recursed;
      return done;
    }
    const outcome = await markProgram({ code, rules, run }, size, answers);
    return marked(outcome, { code, recursed });
  },
  async markOutput(output, { needsSize, ...demands }, ...control) {
    const outcome = await markList(output, { ...demands, rules }, ...control);
    const read = judged(outcome)?.read;
    const isGuessed = read && !read.boards && (read.disksBy === "named" || read.disksBy === "moved");
    return marked(
      needsSize && isGuessed && passes(outcome)
        ? { ...outcome, verdict: "unreadable", untried: "unsized" }
        : outcome,
    );
  },
});

export const tower: Task = towerUnder(CLASSIC);
export const TOWER_VARIANTS: readonly Task[] = RULE_SETS.filter(statedId).map(towerUnder);
