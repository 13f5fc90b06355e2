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

/** Signs that a line speaks of the whole list, and not of one move. */
export const TOTAL = set("total moves steps count minimum 共 总 合 次 数");
export const WHOLE_TOWER = set("all everything tower stack solution solving solved goal 所 全");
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

export const SOURCE_CODE =
  /^\s*(?:def |function |void |int |public |static |import |from \w+ import|#include|using namespace|return\b|else\b|if[ (].*[:{)]\s*$)|\b(?:printf?|println|console\.log|scanf|input)\s*\(|cout\s*<</;
