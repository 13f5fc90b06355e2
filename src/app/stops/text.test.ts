import readings from "virtual:pinyin";
import { expect, test } from "vitest";
import { HAN_RUN, withPinyin } from "../reading/pinyin.ts";
import { questionText } from "./questions/text.ts";
import { closings, instructions, stopText } from "./text.ts";

const sentencesIn = (lang) => [
  ...Object.values(instructions[lang]),
  ...Object.values(questionText[lang]).flatMap(Object.values),
  ...Object.values(closings[lang]),
  ...["fridge", "bundle", "cards", "dolls", "studio", "tell"].flatMap((group) =>
    Object.values(stopText[lang][group]).filter((one) => typeof one === "string"),
  ),
];

test("a stop's sentences have at most 12 Chinese characters or 8 English words", () => {
  expect(sentencesIn("zh").filter((one) => one.match(/[\u4e00-\u9fff]|\d+/g).length > 12)).toEqual([]);
  expect(sentencesIn("en").filter((one) => one.split(" ").length > 8)).toEqual([]);
});

test("each Chinese character of a stop has its pinyin", () => {
  const others = Object.values(stopText.zh).filter((one) => typeof one !== "object");
  const pieces = withPinyin([...sentencesIn("zh"), ...others].join(" "), readings);
  expect(pieces.filter(([part, reading]) => HAN_RUN.test(part) && !reading)).toEqual([]);
});
