import { describe, expect, test } from "vitest";
import { markedAs } from "../../e2e/support/engines.ts";
import { drawn } from "../../e2e/support/turtle.ts";
import { languageNamed } from "../runner/languages.ts";
import { EXAMPLE_LANGUAGES, EXAMPLES } from "./examples.ts";

describe.each(EXAMPLE_LANGUAGES)("in %s", (language) => {
  const [tower, tree, maze, fib] = EXAMPLES.map(({ program }) => program(languageNamed(language), "en"));

  test("the tower passes, and the maze is solved", async () => {
    expect((await markedAs("hanoi", language, tower)).verdict).toBe("optimal");
    expect((await markedAs("free", language, maze)).output).toMatch(/^true\n$/i);
  });

  test("the tree has a stroke for each trunk, and no repeats", async () => {
    const trunks = (size) =>
      size < 12 ? 0 : 1 + trunks((size * 3) >> 2) + trunks(Math.floor((size * 2) / 3));
    const { strokes, trace } = await drawn(language, tree);
    expect([strokes, trace.facts.different]).toEqual([trunks(80), undefined]);
  });

  test("Fibonacci's tree grows without the line that its statement names", async () => {
    const facts = async (code) => {
      const { output, trace } = await markedAs("free", language, code);
      return [output, trace.facts.calls];
    };
    expect(await facts(fib)).toEqual(["8\n", 11]);
    expect(await facts(fib.replace(/.*memo\[n\] = .*\n/, ""))).toEqual(["8\n", 25]);
  });
});
