import { describe, expect, test } from "vitest";
import { programOf } from "../../../../e2e/support/engines.ts";
import { markProgram } from "../../../marking/mark-program.ts";
import { RULE_SETS } from "../../../puzzle/rule-sets.ts";
import { codeDisks } from "../sizes.ts";
import { programUnder } from "./rules-programs.ts";

const mark = (language, code, rules, size = 3) => markProgram({ ...programOf(language, code), rules }, size);

describe.each(["python", "javascript"])("%s", (language) => {
  test.each(RULE_SETS.slice(1))(
    "$id: our solution passes at every size, and the starter is no pass",
    async (rules) => {
      const { max } = codeDisks(rules);
      const solved = await mark(language, programUnder(rules, language, "en", true), rules, max);
      expect(solved).toMatchObject({ verdict: "optimal", report: { disks: max }, tried: { recursed: true } });
      expect(solved.tried.sizes.slice(0, 7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
      const starter = await mark(language, programUnder(rules, language, "zh", false), rules);
      expect([starter.verdict, starter.mistakes]).toEqual(["incomplete", [{ kind: "no-moves" }]]);
    },
  );
});
