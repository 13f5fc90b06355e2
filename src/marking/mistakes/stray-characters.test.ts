import { expect, test } from "vitest";
import { markedAs } from "../../../e2e/support/engines.ts";

test.each([
  ["\u00a0", /indented.*copied from a web page/, /缩进.*从网页上复制/],
  ["\u3000", /wide Chinese space/, /全角空格/],
])(
  "indentation with %j is named at its line",
  async (space, en, zh) => {
    const marked = await markedAs("hanoi", "python", `def hanoi(n, a, b, c):\n${space.repeat(4)}pass`);
    expect(marked).toMatchObject({ verdict: "error", faultyLine: 2 });
    expect(marked.row("en").detail).toMatch(en);
    expect(marked.row("zh").detail).toMatch(zh);
  },
  60_000,
);
