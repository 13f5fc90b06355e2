import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { chardet } from "jschardet";
import { expect, test, vi } from "vitest";
import { big5, gbk, SAVED_AS, shiftJis, western } from "../../e2e/support/encodings.ts";
import { FOOTERS, movesOf, TITLES, WORDINGS, worded } from "../../e2e/support/wordings.ts";
import { Checker, checkText } from "./checker.ts";
import { HEAD_BYTES } from "./sample.ts";

const check = (text, detect = chardet.detect) => checkText(text, {}, detect);
const listOf = (disks, pattern, pegs) => worded(movesOf(disks), pattern, pegs).join("\n");

// Lists with little in them that tells one encoding from another.
const SPARSE = [
  ["%F→%T", "A|B|C", gbk],
  ["%T←%F", "1|2|3", gbk],
  ["%F－－＞%T", "Ａ|Ｂ|Ｃ", gbk],
  ["%D号:%F到%T", "A|B|C", gbk],
  ["將盤子%D從%F移動到%T", "A|B|C", gbk],
  ["\u001b[1m%F\u001b[m → %T", "甲|乙|丙", gbk],
  ["de %F à %T", "A|B|C", western],
  ["%F\u00a0->\u00a0%T", "A|B|C", western],
  ["%F\u00a0%T", "A|B|C", western],
  ["%F»%T", "A|B|C", western],
  ["Déplacer %F -> %T", "A|B|C", western],
];

test.each(SPARSE)("%j with %s is read in its own encoding, short or long", (pattern, pegs, save) => {
  const encoding = save === gbk ? "gbk" : "windows-1252";
  for (const disks of [2, 3, 6]) {
    const text = listOf(disks, pattern, pegs);
    expect(check(save(text))).toMatchObject({ verdict: "optimal", disks, read: { encoding } });
  }
});

test("a list gets the report of its text, however it is saved", () => {
  const wordings = [...WORDINGS, ...SPARSE.map(([pattern, pegs]) => ({ pattern, pegs, glue: "\n" }))];
  const withoutEncoding = (report) => ({ ...report, read: { ...report.read, encoding: undefined } });
  fc.assert(
    fc.property(
      fc.constantFrom(...wordings),
      fc.constantFrom("", "━━━━━━━━━━━━", "＝＝＝＝＝＝＝＝＝＝", "Tours de Hanoï", ...TITLES),
      fc.constantFrom("", "Terminé", ...FOOTERS),
      fc.constantFrom("\n", "\r\n"),
      fc.integer({ min: 3, max: 7 }),
      ({ pattern, pegs, glue }, title, footer, lineEnd, moves) => {
        const text = `${title}\n${worded(movesOf(3).slice(0, moves), pattern, pegs).join(glue)}\n${footer}\n`
          .replace("%N", "3")
          .replace("%M", "7")
          .replaceAll("\n", lineEnd);
        const expected = withoutEncoding(check(text));
        for (const { encoding, save } of SAVED_AS) {
          const bytes = save(text);
          if (bytes) expect(withoutEncoding(check(bytes)), encoding).toEqual(expected);
        }
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 6) },
  );
});

test.each([
  ["%F到%T", big5],
  ["%Fから%Tへ", shiftJis],
])("%j in an encoding that we lack keeps its pegs", (pattern, save) => {
  expect(check(save(listOf(3, pattern))).verdict).toBe("optimal");
});

test("a repeated GBK word that is also valid UTF-8 does not hide the words after it", () => {
  expect(check(gbk(`${listOf(4, "%F -> %T 去")}\n共15步`)).read.encoding).toBe("gbk");
});

test.each(["1 3\n", "1-->2\r\n1-->3\r\n2-->3\r\n", "a-b, a-c, b-c"])(
  "%j is read as UTF-16 without a byte order mark",
  (text) => {
    const bytes = Buffer.from(text, "utf16le");
    expect(check(bytes).read.encoding).toBe("utf-16le");
    expect(check(bytes.swap16()).read.encoding).toBe("utf-16be");
  },
);

test("the first Chinese words count, even after thousands of ASCII moves", () => {
  const moves = listOf(12, "%F -> %T");
  expect(check(gbk(`${moves}\n段错误\n`)).problem.cause).toBe("crash");
  expect(check(gbk(moves.replace(/ -> (.)$/, "→$1")))).toMatchObject({ verdict: "optimal", moves: 4095 });
});

test("a crash that the console adds in GBK to a list in UTF-8 is seen", () => {
  const log = Buffer.concat([Buffer.from(`${listOf(10, "第%S步：%F→%T")}\n`), gbk("段错误\n")]);
  expect(check(log).problem.cause).toBe("crash");
});

test("a character may lie across the end of the head, or of a chunk", () => {
  for (const { encoding, save } of SAVED_AS.filter(({ encoding }) => /utf-8|gbk/.test(encoding))) {
    for (let before = HEAD_BYTES - 6; before <= HEAD_BYTES; before++) {
      const bytes = save(`${" ".repeat(before - 2)}\n${listOf(2, "%F→%T")}`);
      const checker = new Checker({}, { detect: chardet.detect });
      for (const chunk of [bytes.subarray(0, HEAD_BYTES), bytes.subarray(HEAD_BYTES)]) checker.push(chunk);
      expect(checker.end()).toMatchObject({ verdict: "optimal", read: { encoding } });
    }
  }
});

test("pictures, archives and noise are binary, but a console's control characters are not", () => {
  const noise = Uint8Array.from({ length: 255 }, (_, at) => ((at * 37) % 255) + 1);
  const source = readFileSync("src/notation/reader.ts");
  for (const bytes of [readFileSync("docs/images/play-en.png"), gzipSync(source), noise])
    expect(check(bytes).problem.cause).toBe("binary");
  expect(check(gbk(`${listOf(2, "%F→%T")}\n\u0003\u001a`)).verdict).toBe("optimal");
});

test("the detector is asked once about a file, and never about ASCII or a string", () => {
  const detect = vi.fn(chardet.detect);
  check(listOf(3, "%F→%T"), detect);
  check(Buffer.from(listOf(11, "%F -> %T")), detect);
  expect(detect).not.toHaveBeenCalled();
  check(gbk(listOf(3, "%F→%T")), detect);
  expect(detect).toHaveBeenCalledOnce();
});
