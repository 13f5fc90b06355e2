import { isAboutMany, numberIn, type Role, type Row, roleOfWord, type Slot } from "./shapes.ts";
import { isArrow } from "./tokens.ts";
import { DISKS, GOAL, PART, PEG, PROMPT, SIGN, START, SUPPOSING, TO, TOTAL } from "./words.ts";

/** What a line that is no move says about the list. */
export interface Statement {
  readonly size?: number;
  /** Said plainly, as a title or an answer. A size in passing binds only if the verdict is the same without it. */
  readonly firm?: boolean;
  /** Its wording without the number, which the titles of a text's runs share. */
  readonly title?: string;
  readonly start?: number;
  readonly goal?: number;
  /** The moves that the list is said to have. */
  readonly total?: number;
  /** The line is this number and nothing else. */
  readonly alone?: number;
  /** It asks for the size, so that a number on the next line is the answer. */
  readonly asks?: boolean;
  /** It is a table's header row. */
  readonly heads?: boolean;
}

const PLURAL = `(?:${[...DISKS].join("|")})`;
const CHINESE_DISK = "[圆金]?[盘盤碟]";
const SIZE_NAME = `${PLURAL}|(?:number of|num_?|how many) ?dis[kc]|dis[kc][ _]?count|${CHINESE_DISK}子?的?[个総总]?数[量目]?|[层阶枚]数|(?:几|多少)[个层]`;
const NUMBER_WORDS = [
  "two 二 两",
  "three 三",
  "four 四",
  "five 五",
  "six 六",
  "seven 七",
  "eight 八",
  "nine 九",
  "ten 十",
].map((words) => words.split(" "));

/** "Number of disks: 3", "n = 3", "盘子的个数：3", "hanoi(3, …)". */
const ANSWER = new RegExp(
  `(?:(?:${SIZE_NAME})(?:[^\\d:=?(]{0,24}(?:\\([^)]{0,30}\\))?\\s?[:=?]|\\s?(?:is|为|是|[,;])?)|^(?:dis[kc]|ring) ?[:=]|` +
    `\\bn"?(?: ?\\([^)]{0,30}\\))? ?[:=?]|\\b(?:hanoi|tower|toh)\\w{0,20}\\()[\\s"]{0,4}(\\d+)(?![\\d^]|\\s?[-=→>号.]\\S|\\s?[-=]+>)`,
  "i",
);
/** "3 disks", "a 3-disk tower", "three disks", "3个盘子", "3层汉诺塔", and in a title also "1 disk". */
const COUNT = new RegExp(
  `(^|[^第十\\w])(\\d+|${NUMBER_WORDS.flat().join("|")}) ?(?:${PLURAL}|-dis[kc]|dis[kc](?:\\(s\\)|\\W{0,9}$)|[个個] ?${CHINESE_DISK}|枚の|[层阶] ?的?(?:汉诺塔|\\W{0,9}$))`,
  "i",
);
/** "Enter a number: 3", in a prompt that does not say of what, or says so in another language. */
const VAGUE_ANSWER =
  /^(?:(?:please |请)?(?:enter|input|输入)(?: ?(?:an?|the|number|integer|value|of|n|一个|正?整数|数字?))*|.*(?:количество|개수|anzahl|n[uú]mero|nombre)[^\d:=?]*) ?[:=?]\s*(\d+)$/i;
const LIMIT =
  /up to|at (?:most|least)|\bmax|\bmin\b|limit|than|between|最多|至少|最大|不超过|上限|\d ?(?:-|~|to|到) ?$|n ?[-−] ?$/i;

function sizeIn({ text, words }: Row): Pick<Statement, "size" | "firm"> {
  if (words.some((word) => PART.has(word))) return {};
  const answer = ANSWER.exec(text) ?? VAGUE_ANSWER.exec(text);
  const count = answer ? null : COUNT.exec(text);
  const match = answer ?? count;
  const said = answer?.[1] ?? count?.[2]?.toLowerCase() ?? "";
  const lead = text.slice(0, (match?.index ?? 0) + (count?.[1]?.length ?? 0)).replace(/\([^)]*\)/g, "");
  if (!match || LIMIT.test(lead.slice(-20)) || (answer && /steps?|moves?|次数|步数/i.test(answer[0])))
    return {};
  const size = /\d/.test(said) ? Number(said) : NUMBER_WORDS.findIndex((names) => names.includes(said)) + 2;
  const brief = words.length <= (answer ? 12 : 8) || text.endsWith(":");
  return size > 0
    ? { size, firm: brief && !words.some((word) => SUPPOSING.has(word) && word !== "when") }
    : {};
}

/** `pegOf` gives the peg that a slot would be in the text's list. */
export function statementIn(row: Row, pegOf: (slot: Slot) => number | undefined): Statement {
  const { text, words, slots, tokens } = row;
  if (text.length > 400) return {};
  const [only] = slots;
  if (only && tokens.length === 1 && !only.named)
    return /^[\s"',;]*\d+[\s"',;]*$/.test(text) ? { alone: numberIn(only) } : {};
  const { size, firm } = sizeIn(row);
  const totals =
    words.some((word) => /^(total|moves|steps|次数|步数|步|次)$/.test(word)) &&
    words.every((word) => TOTAL.has(word));
  if (only && slots.length === 1 && !only.named && size === undefined && totals)
    return { total: numberIn(only) };

  const asks = PROMPT.test(text);
  const isTask =
    !asks &&
    (size !== undefined || isAboutMany(row)) &&
    !words.some((word) => PART.has(word) || SUPPOSING.has(word) || (word === "n" && size === undefined));
  const said = (role: Role, nouns: ReadonlySet<string>): number | undefined => {
    const pegs = slots.flatMap((slot) => {
      const index = tokens.indexOf(slot.token);
      const between = tokens.slice(0, index).reverse();
      const nearest = between.find(({ text: word }) => !PEG.has(word) && !SIGN.has(word) && word !== "the");
      const label = nearest && !row.mentions.includes(nearest) ? nearest : undefined;
      const joint = label ? text.slice(text.indexOf(label.written)).slice(0, slot.token.at - label.at) : "";
      const labelled =
        label &&
        (nouns.has(label.text) || (slots.length < 4 && roleOfWord(label.text) === role && /:/.test(joint))) &&
        /[:=]|is|是|为/.test(joint);
      const linked =
        isTask && label && !nouns.has(label.text) && label.text !== "on" && roleOfWord(label.text) === role;
      const leads = isTask && role === "from" && isArrow(tokens[index + 1]);
      // In "Goal: A -> C" the label belongs to the pair.
      return (labelled && !TO.has(tokens[index + 1]?.text ?? "")) || linked || leads
        ? (pegOf(slot) ?? [])
        : [];
    });
    return pegs.length === 1 ? pegs[0] : undefined;
  };
  const [start, goal] = [said("from", START), said("to", GOAL)];
  return {
    size,
    firm: firm || (size !== undefined && start !== undefined && goal !== undefined),
    title: size === undefined ? undefined : row.shape.replace(/s\b/g, ""),
    start,
    goal,
    asks: asks && size === undefined && new RegExp(`${SIZE_NAME}|\\bn\\b`, "i").test(text),
  };
}
