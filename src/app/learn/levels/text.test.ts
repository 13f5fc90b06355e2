import readings from "virtual:pinyin";
import { expect, test } from "vitest";
import { HAN_RUN, withPinyin } from "../../reading/pinyin.ts";
import { questionText } from "./question-text.ts";
import { instructions, levelText } from "./text.ts";

const sentencesIn = (lang) => [
  ...Object.values(instructions[lang]),
  ...Object.values(questionText[lang]).flatMap(Object.values),
  ...Object.values(levelText[lang].bundle),
];

test("a level's sentences have at most 12 Chinese characters or 8 English words", () => {
  expect(sentencesIn("zh").filter((one) => one.match(/[\u4e00-\u9fff]|\d+/g).length > 12)).toEqual([]);
  expect(sentencesIn("en").filter((one) => one.split(" ").length > 8)).toEqual([]);
});

test("each Chinese character of a level has its pinyin", () => {
  const others = Object.values(levelText.zh).filter((one) => typeof one !== "object");
  const pieces = withPinyin([...sentencesIn("zh"), ...others].join(" "), readings);
  expect(pieces.filter(([part, reading]) => HAN_RUN.test(part) && !reading)).toEqual([]);
});
