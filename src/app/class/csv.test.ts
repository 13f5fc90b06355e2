import { expect, test } from "vitest";
import { toCsv } from "./csv.ts";

test.each([
  ["小明", '"小明"'],
  ['Li "Ace", Jr', '"Li ""Ace"", Jr"'],
  ...["Team 1", "4班 张三", "Mary 2", "Marcus 7", "2nd", "三月", "May", "😀"].map((name) => [
    name,
    `"${name}"`,
  ]),
  ...[
    "=1+1",
    "+x",
    "-x",
    "@x",
    "\t=x",
    " =x",
    "＝1",
    "007",
    "3-1",
    "May 4",
    "4 March",
    "3月4日",
    "1e5",
    "50%",
    "5 PM",
    "#N/A",
    "TRUE",
  ].map((name) => [name, `"'${name}"`]),
])("the name %j stays text", (name, written) => {
  expect(toCsv([[name, 1.5, ""]])).toBe(`\ufeff${written},1.5,\r\n`);
});

test("our own date stays a date, and a line break stays in its cell", () => {
  expect(toCsv([["a\nb"], [{ raw: "2027-03-01" }, -1]])).toBe('\ufeff"a\nb"\r\n2027-03-01,-1\r\n');
});
