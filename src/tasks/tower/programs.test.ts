import { describe, expect, test } from "vitest";
import { markedAs } from "../../../e2e/support/engines.ts";
import { LANGUAGES } from "../../runner/languages.ts";
import { TOWER_VARIANTS } from "./task.ts";

describe.each(LANGUAGES.filter(({ isTyped }) => !isTyped))("$id", (language) => {
  test.each(TOWER_VARIANTS)(
    "$id: our solution passes at every size, and the starter is no pass",
    async (task) => {
      const { max } = task.sizes;
      const solved = await markedAs(task.id, language.id, task.solution(language, "en"), max);
      expect(solved).toMatchObject({ verdict: "optimal", report: { disks: max }, completes: true });
      expect(solved.tried.sizes.slice(0, 7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
      const starter = await markedAs(task.id, language.id, task.starter(language, "zh"));
      expect([starter.verdict, starter.mistakes]).toEqual(["incomplete", [{ kind: "no-moves" }]]);
    },
  );
});
