import readings from "virtual:pinyin";
import { expect, test } from "vitest";
import { withPinyin } from "./pinyin.ts";
import { localVoice, spoken } from "./speech.ts";

test.each([
  ["数一数步数", "shǔ yi shǔ bù shù"],
  ["看这只大象的冰箱。", "kàn zhè zhī dà xiàng de bīng xiāng"],
  ["只剩一层：直接停", "zhǐ shèng yì céng zhí jiē tíng"],
  ["六层，还是那三步。", "liù céng hái shì nà sān bù"],
  ["得给它让路", "děi gěi tā ràng lù"],
  ["再种下去", "zài zhòng xià qù"],
  ["长成这样", "zhǎng chéng zhè yàng"],
  ["用了 7 步，塔到家了！", "yòng le bù tǎ dào jiā le"],
])("%s is read %s", (sentence, expected) => {
  const pieces = withPinyin(sentence, readings);
  expect(pieces.flatMap(([, reading]) => reading ?? []).join(" ")).toBe(expected);
  expect(pieces.map(([part]) => part).join("")).toBe(sentence);
});

test("a voice is the device's own, and speaks the language of the pinyin", () => {
  const voice = (lang, localService = true) => ({ lang, localService, default: false });
  const others = [voice("zh-CN", false), voice("en-US", false), voice("zh-HK"), voice("yue"), voice("de-DE")];
  expect([localVoice(others, "zh"), localVoice(others, "en")]).toEqual([undefined, undefined]);
  expect(localVoice([...others, voice("zh-TW"), voice("zh_CN")], "zh")).toEqual(voice("zh_CN"));
  expect(localVoice([...others, voice("en-GB")], "en")).toEqual(voice("en-GB"));
});

test("where every voice is the default, as in Safari, an ordinary one with the user's accent is chosen", () => {
  const voices = [
    ["Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"],
    ["泡泡", "en-US", "com.apple.speech.synthesis.voice.Bubbles"],
    ["Eddy (中文)", "zh-CN", "Eddy"],
    ["Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"],
    ["Meijia", "zh-TW", "com.apple.voice.compact.zh-TW.Meijia"],
    ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
    ["Tingting", "zh-CN", "com.apple.voice.compact.zh-CN.Tingting"],
  ].map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, localService: true, default: true }));
  const chosen = (all, lang, accent) => localVoice(all, lang, [accent]).name;
  expect([
    chosen(voices, "en", "en-US"),
    chosen(voices, "en", "en-AU"),
    chosen(voices, "zh", "en-US"),
  ]).toEqual(["Samantha", "Karen", "Tingting"]);
  const oneDefault = voices.map((voice) => ({ ...voice, default: voice.name === "Karen" }));
  expect(chosen(oneDefault, "en", "en-US")).toBe("Karen");
});

test("signs are spoken as words", () => {
  expect(spoken("A→C，2ⁿ − 1", "zh")).toBe("A到C，2的 n 次方 减 1");
});
