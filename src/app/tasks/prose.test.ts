import { expect, test } from "vitest";
import { piecesOf } from "./prose.ts";

test.each([
  ["a `b < c` d", ["text a ", "span b < c", "text  d"]],
  ["one ` tick\nand ` another", ["text one ` tick\nand ` another"]],
  [
    "Input:\r\n```text\r\n1 `2`\r\n 3\r\n```\r\n<b>**end**</b>",
    ["text Input:\n", "block 1 `2`\n 3", "text <b>**end**</b>"],
  ],
])("%j is text and code", (statement, pieces) => {
  expect(piecesOf(statement).map(({ kind, text }) => `${kind} ${text}`)).toEqual(pieces);
});
