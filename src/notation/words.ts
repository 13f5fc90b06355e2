// Words only settle what the data leaves open, so a list in a language that is missing here still reads.
const set = (words: string): ReadonlySet<string> => new Set(words.split(" "));

export const FROM = set(
  "from source src start origin off von de da desde depuis van z из с от 从 從 由 自 起 源",
);
export const TO = set(
  "to onto into on dest dst destination target goal end nach auf zu vers à sur a al hacia para naar do на в к 到 至 向 往 终 目",
);
export const BY_WAY_OF = set("using via through with über 助 过 经");
export const DISK = set("disk disc dish ring plate piece scheibe disque disco schijf диск 盘 盤 碟");
export const DISKS = set("disks discs diskes dishes rings plates scheiben disques discos dischi");
/** Words that may stand between "disk" and its number. */
export const NUMBER_SIGN = set("no nr num number id size 子 号 號 编 为");
export const STEP = set("step schritt étape paso passo шаг 骤");
export const PEG = set("peg rod tower pole post stack 柱 塔 杆 座 軸");
/** Chinese and Japanese measure words. */
export const MEASURE = set("个 個 号 號 枚 层 阶 只 片 块");

/** Words that prose about the puzzle is full of, and that no one calls a peg. */
export const NEVER_A_PEG: ReadonlySet<string> = new Set([
  ...DISK,
  ...DISKS,
  ...set("to from move moves the and of is 的 了"),
]);

/** Signs that a line speaks of the whole list, and not of one move. */
export const TOTAL = set("total moves steps count minimum 共 总 合 次 数");
export const WHOLE_TOWER = set("all everything task tower stack solution solving solved goal 所 全");
export const PUZZLE_NAME = set("hanoi hanói hanoï 汉 漢");

/** What pegs A, B and C are called where they are named by role or place. */
export const PEG_NAMES: readonly ReadonlySet<string>[] = [
  set("source src start origin beg begin initial left first one links 左 甲 起 源 初"),
  set(
    "auxiliary aux helper help spare temp tmp buffer via middle mid center centre second two mitte 中 乙 辅",
  ),
  set("destination dest dst target goal end final right third three rechts 右 丙 目 终"),
];

export const ARROW = /[-=~–—−]+>|<[-=–—]|[→←⇒⟶➔➜➡⇨]/;
export const BACK_ARROW = /<[-=–—]|←/;

const PLURAL = `(?:${[...DISKS].join("|")})`;
const CHINESE_DISK = "[圆金]?[盘盤碟]";

/** "3 disks", "a 3-disk tower", "3个盘子", "3层汉诺塔". */
export const COUNT_FIRST = new RegExp(
  `(?:^|[^第\\d\\s])\\s*(\\d+)\\s*(?:${PLURAL}|-\\s*dis[kc]|[个個]\\s*${CHINESE_DISK}|枚の|[层阶](?:的)?汉诺塔)`,
  "i",
);

/** "Number of disks: 3", "n = 3", "盘子的个数：3", but not the step or disk number of a move that follows a prompt. */
export const COUNT_LAST = new RegExp(
  `(?:(?:${PLURAL}|(?:number of|num_?|how many) ?dis[kc]|dis[kc][ _]?count|${CHINESE_DISK}子?的?[个総总]?数[量目]?|[层阶枚]数)` +
    `(?:[^\\d:=?]{0,24}(?:\\([^)]{0,20}\\))?\\s*[:=?]|\\s*(?:is|为|是|[,;])?)|\\bn"?\\s*[:=]|\\b(?:hanoi|tower)\\w*\\()` +
    `[\\s"]*(\\d+)(?!\\d|\\s*[.:、]\\s*\\S|\\s*[-=→>号])`,
  "i",
);

/** "Enter a number: 3", in a prompt that does not say of what, or says so in another language. */
export const ANSWERED_PROMPT =
  /^(?!.*(?:move|step|peg|rod|choice|option|test|case|步|柱|选))(?:.*(?:enter|input|请输入|введите|количество|개수|anzahl|n[uú]mero|nombre))[^\d:=?]*[:=?]\s*(\d+)$/i;

/** "For 10 disks you would need…" is about some other tower. */
export const SUPPOSING = /\b(?:would|needs?|takes?|if)\b|需要|如果/i;

/** "Total moves: 15", with no other number. */
export const STATED_TOTAL = /^\D{0,30}(?:total|moves|steps|共|总|次数|步数)\D{0,20}?(\d+)\D{0,12}$/i;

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
const SPELT_COUNT = new RegExp(
  `(^|[^第十a-z])(${NUMBER_WORDS.flat().join("|")})(?=[ -]dis[kc]|个${CHINESE_DISK}|[层阶]汉诺塔)`,
  "gi",
);

/** Turns "four disks" and "四层汉诺塔" into digits. */
export const withCountInDigits = (line: string): string =>
  line.replace(
    SPELT_COUNT,
    (_, before: string, word: string) =>
      before + (NUMBER_WORDS.findIndex((words) => words.includes(word.toLowerCase())) + 2),
  );

export const SOURCE_CODE =
  /^\s*(?:def |function |void |int |public |static |import |from \w+ import|#include|using namespace|return\b|else\b|if[ (].*[:{)]\s*$)|\b(?:printf?|println|console\.log|scanf|input)\s*\(|cout\s*<</;
