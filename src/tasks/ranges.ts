// How large a task's numbers get, for a pupil who has to choose their types.
import { define } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import { grouped } from "../i18n/numbers.ts";
import type { Test } from "../marking/function/spec.ts";
import { asLists, type Value } from "../marking/function/value.ts";

const rangeText = define({
  en: {
    all: (parts: readonly string[]): string => `In the tests, ${parts.join("; ")}.`,
    number: (name: string, least: string, most: string): string => `${name} is from ${least} to ${most}`,
    items: (name: string, count: string): string => `${name} has up to ${count} items`,
    rows: (name: string, count: string, width: string): string =>
      `${name} has up to ${count} rows of ${width}`,
    letters: (name: string, count: string): string => `${name} has up to ${count} characters`,
    inside: (least: string, most: string): string => `, from ${least} to ${most}`,
    answer: "the answer",
    input: "each number of the input",
    output: "each number of the output",
  },
  zh: {
    all: (parts) => `数据范围：${parts.join("；")}。`,
    number: (name, least, most) => `${name} 从 ${least} 到 ${most}`.replace(/(\p{Script=Han}) 从/u, "$1从"),
    items: (name, count) => `${name} 最多 ${count} 项`,
    rows: (name, count, width) => `${name} 最多 ${count} 行 ${width} 列`,
    letters: (name, count) => `${name} 最多 ${count} 个字符`,
    inside: (least, most) => `，从 ${least} 到 ${most}`,
    answer: "答案",
    input: "输入的数",
    output: "输出的数",
  },
});

/** The least and the greatest of some whole numbers, each as it is written. Very long ones are rows of digits, and no numbers. */
function boundsIn(texts: readonly string[]): [string, string] | undefined {
  let bounds: [string, string] | undefined;
  for (const text of texts)
    for (const [digits] of text.matchAll(/-?\d+(?:\.\d+)?/g)) {
      if (digits.length > 20) continue;
      bounds ??= [digits, digits];
      if (Number(digits) < Number(bounds[0])) bounds[0] = digits;
      if (Number(digits) > Number(bounds[1])) bounds[1] = digits;
    }
  return bounds?.map((one) => (one.includes(".") ? one : grouped(BigInt(one)))) as
    | [string, string]
    | undefined;
}

const numbersIn = (values: readonly Value[]): [string, string] | undefined =>
  boundsIn(values.map((value) => JSON.stringify(value).replace(/"\$int":"(.*?)"|"(?:\\.|[^"\\])*"/g, "$1")));

export function functionRanges(params: readonly string[], tests: readonly Test[], lang: Lang): string {
  const text = rangeText[lang];
  function partOf(name: string, values: readonly Value[]): string[] {
    const [first, bounds] = [values[0], numbersIn(values)];
    const longest = Math.max(...values.map((value) => (value as string | null)?.length ?? 0));
    if (typeof first === "string") return longest > 1 ? [text.letters(name, grouped(longest))] : [];
    const rows = values.flat().filter(Array.isArray);
    const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
    if (rows.length > 0)
      return [text.rows(name, grouped(longest), grouped(widest)) + (bounds ? text.inside(...bounds) : "")];
    if (Array.isArray(first))
      return [text.items(name, grouped(longest)) + (bounds ? text.inside(...bounds) : "")];
    return bounds && first !== null ? [text.number(name, ...bounds)] : [];
  }
  const answers = tests.map(({ returns }) => returns);
  const parts = [
    ...params.flatMap((name, at) =>
      partOf(
        name,
        tests.map(({ args }) => asLists(args[at] ?? null)),
      ),
    ),
    ...(typeof answers[0] === "number" ? partOf(text.answer, answers) : []),
  ];
  return parts.length > 0 ? text.all(parts) : "";
}

export function programRanges(tests: readonly Test[], lang: Lang): string {
  const text = rangeText[lang];
  const input = boundsIn(tests.map(({ args }) => String(args[0])));
  const output = boundsIn(tests.map(({ returns }) => String(returns)));
  const parts = [input && text.number(text.input, ...input), output && text.number(text.output, ...output)];
  return input || output ? text.all(parts.flatMap((part) => part ?? [])) : "";
}

export const sizeRange = (least: number, most: number, lang: Lang): string =>
  rangeText[lang].all([rangeText[lang].number("n", String(least), String(most))]);
