import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { markedAs } from "../../e2e/support/engines.ts";
import cases from "../../fixtures/marking/homework/expected.json";

const EVERY_SIZE = { sizes: [1, 2, 3, 4, 5, 6, 7, 8] };

/** What each case's `says` comes to. */
const FOUND = {
  "wrong-but-shown-with-two.py": { failsAt: 3, variation: { line: 9 } },
  "wrong-but-shown-with-one.js": { failsAt: 2 },
  "one-printed-move.py": { isTypedOut: true },
  "comment-names-the-formula.py": { mistakes: [{ kind: "idle-base-case" }] },
  "lists-right-prints-wrong.py": { rightOnly: "lists" },
  "solver-never-called.py": { tried: EVERY_SIZE, variation: { call: "ban(3, 'A', 'B', 'C')" } },
  "stacks-filled-by-index.py": { tried: EVERY_SIZE, source: "stacks" },
  "size-and-another-number.py": { tried: EVERY_SIZE, source: "gathered" },
  "disks-named-by-words.py": { source: "stacks", report: { disks: 3 } },
  "own-name.py": { testedAs: "jiecheng" },
  "own-name-and-wrong.py": { failsOnlyEmpty: true, failing: { call: "f(0)" } },
  "top-call-one-short.py": { mistakes: [], failing: { call: "total([7])" } },
  "table-with-a-token-call.py": { mistakes: [{ kind: "shallow-recursion" }] },
  "loop-with-a-swap.py": { mistakes: [{ kind: "shallow-recursion" }] },
  "idle-recursion.js": { mistakes: [{ kind: "idle-recursion" }] },
};

test.each(cases)("$file is $verdict", async ({ file, task, verdict, line }) => {
  const code = readFileSync(`fixtures/marking/homework/${file}`, "utf8");
  const marked = await markedAs(task, file.endsWith(".py") ? "python" : "javascript", code);
  expect(marked).toMatchObject({ verdict, ...(line && { faultyLine: line }), ...FOUND[file] });
  expect(marked.completes).toBe(/optimal|passed/.test(verdict));
});
