import { pegIn } from "./columns.ts";
import { type Clause, hasWord, isAboutMany, type Slot } from "./shapes.ts";
import { isArrow } from "./tokens.ts";
import { DISKS, GOAL, PART, PEG, PROMPT, roleOfWord, SIGN, START, SUPPOSING, TO, TOTAL } from "./words.ts";

/** What a line that is no move says about the list. */
export interface Statement {
  readonly size?: number;
  /** The size is said as a title or an answer. One in passing binds only if the verdict is the same without it. */
  readonly isExplicit?: boolean;
  /** The size's wording without the number, which the titles of a text's runs share. */
  readonly title?: string;
  readonly start?: number;
  readonly goal?: number;
  /** It says something only of the list below it, as "Exercise 5: from A to C" does. */
  readonly isHeading?: boolean;
  /** The moves that the list is said to have. */
  readonly total?: number;
  readonly loneNumber?: number;
  /** So a number on the next line is the answer. */
  readonly asksForSize?: boolean;
  readonly isTableHeader?: boolean;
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
  `(?:^|[^第十\\w])(\\d+|${NUMBER_WORDS.flat().join("|")}) ?(?:${PLURAL}|-dis[kc]|dis[kc](?:\\(s\\)|\\W{0,9}$)|[个個] ?${CHINESE_DISK}|枚の|[层阶] ?的?(?:汉诺塔|\\W{0,9}$))`,
  "i",
);
/** "Enter a number: 3", in a prompt that does not say of what, or says so in another language. */
const VAGUE_ANSWER =
  /^(?:(?:please |请)?(?:enter|input|输入)(?: ?(?:an?|the|number|integer|value|of|n|一个|正?整数|数字?))*|.*(?:количество|개수|anzahl|n[uú]mero|nombre)[^\d:=?]*) ?[:=?]\s*(\d+)$/i;
const LIMIT =
  /up to|at (?:most|least)|\bmax|\bmin\b|limit|than|between|最多|至少|最大|不超过|上限|\d ?(?:-|~|to|到) ?$|n ?[-−] ?$/i;

const SIZE_QUESTION = new RegExp(`${SIZE_NAME}|\\bn\\b`, "i");

function sizeIn(clause: Clause): Pick<Statement, "size" | "isExplicit"> {
  const { text, words } = clause;
  const answer = ANSWER.exec(text) ?? VAGUE_ANSWER.exec(text);
  const match = answer ?? COUNT.exec(text);
  if (!match || hasWord(clause, PART)) return {};
  const before = text
    .slice(0, answer ? match.index : text.indexOf(match[1] as string, match.index))
    .replace(/\([^)]*\)/g, "");
  if (LIMIT.test(before.slice(-20)) || (answer && /steps?|moves?|次数|步数/i.test(answer[0]))) return {};
  const said = (match[1] as string).toLowerCase();
  const size = /\d/.test(said) ? Number(said) : NUMBER_WORDS.findIndex((names) => names.includes(said)) + 2;
  const isBrief = words.length <= (answer ? 12 : 8) || text.endsWith(":");
  const isSupposed = words.some((word) => SUPPOSING.has(word) && word !== "when");
  return size > 0 ? { size, isExplicit: isBrief && !isSupposed } : {};
}

/** Whether a slot is said to be the start or the goal: by a label such as "Source:", or by a link in a task. */
function isEnd(end: "from" | "to", slot: Slot, { tokens, slots }: Clause, isTask: boolean): boolean {
  const next = tokens.find(({ at }) => at > slot.at);
  if (isTask && end === "from" && isArrow(next)) return true;
  const label = slot.wordsBefore.find((word) => !PEG.has(word) && !SIGN.has(word) && word !== "the") ?? "";
  if (roleOfWord(label) !== end) return false;
  const isNoun = START.has(label) || GOAL.has(label);
  if (isTask && !isNoun && label !== "on") return true;
  const between = tokens.filter(({ at }) => at <= slot.at).reverse();
  const joint = between
    .slice(0, slot.wordsBefore.indexOf(label) + 1)
    .map(({ gap, text }) => gap + text)
    .join("");
  const isLabelled = isNoun ? /[:=]|is|是|为/.test(joint) : slots.length < 4 && joint.includes(":");
  // In "Goal: A -> C" the label belongs to the pair.
  return isLabelled && !TO.has(next?.text ?? "");
}

/** `base` is the number of peg A, where the text's list numbers its pegs. */
export function statementIn(clause: Clause, base: number | undefined, pegCount: number): Statement {
  const { text, words, slots } = clause;
  if (text.length > 400) return {};
  const number = slots.length === 1 && slots[0]?.isNumber ? slots[0].value : undefined;
  if (number !== undefined && words.length === 0)
    return /^[\s"',;]*\d+[\s"',;]*$/.test(text) ? { loneNumber: number } : {};
  const { size, isExplicit } = sizeIn(clause);
  const isTotal =
    words.some((word) => /^(total|moves|steps|次数|步数|步|次)$/.test(word)) &&
    words.every((word) => TOTAL.has(word));
  if (number !== undefined && size === undefined && isTotal) return { total: number };

  const isPrompt = PROMPT.test(text);
  const isTask =
    !isPrompt &&
    !hasWord(clause, PART, SUPPOSING) &&
    (size !== undefined || (isAboutMany(clause) && !words.includes("n")));
  const [start, goal] = (["from", "to"] as const).map((end) => {
    const pegs = slots
      .filter((slot) => slot.role !== "amount" && isEnd(end, slot, clause, isTask))
      .map((slot) => pegIn(slot, base))
      .filter((peg) => peg >= 0 && peg < pegCount);
    return pegs.length === 1 ? pegs[0] : undefined;
  });
  if (size === undefined) return { start, goal, asksForSize: isPrompt && SIZE_QUESTION.test(text) };
  const title = clause.shape.replace(/s\b/g, "");
  return { size, isExplicit: isExplicit || (start !== undefined && goal !== undefined), title, start, goal };
}
