// Words give a repeated shape its direction, and tell titles from moves. A list in another language still reads.
const set = (words: string): ReadonlySet<string> => new Set(words.split(" "));
const union = (...sets: ReadonlySet<string>[]): ReadonlySet<string> =>
  new Set(sets.flatMap((one) => [...one]));

export const FROM = set("from off von de da del desde depuis van z из с со от 从 從 由 自 来自");
// Japanese and Korean "from" follows its peg, and so stands where our "to" does.
export const TO = set(
  "→ to onto into on nach auf zu vers à sur a al hacia para naar do на в к 到 至 向 往 から 에서",
);
export const LINKS = union(FROM, TO, set("←"));
export const START = set("source src start origin initial 起始 起点 源 初始 开始");
export const GOAL = set("destination dest dst target goal end final 目标 目的 终点");
export const SPARE = set(
  "using via through with über by auxiliary aux spare helper temp 借助 通过 经过 经由 利用 辅助 中转",
);

export const DISK = set(
  "disk disc dish ring plate piece scheibe disque disco schijf диск 圆盘 盘子 盘 盤 円盤 碟子 碟 圆环 원반",
);
export const DISKS = set("disks discs diskes dishes rings plates scheiben disques discos dischi");
export const PEG = set("peg rod tower pole post stack pillar needle pin column stick 柱子 柱 塔 杆 座 针 軸");
/** Words that may stand between a label and its number or peg. */
export const SIGN = set("no nr num number id size is 号 號 编号 为 是 的");
export const STEP = set("step turn schritt étape paso passo шаг 步骤 步 次");
/** Chinese and Japanese measure words. */
export const MEASURE = set("个 個 枚 层 阶 只 片 块 根");
export const VERB = set(
  "move moves moved moving put place take transfer shift carry goes go 移动 移動 移 搬 放 挪 把 将 將 上",
);

/** Words that change nothing about a move: "then", "the", "small". */
export const NEUTRAL = set(
  "the an and then next now finally first second third fourth fifth sixth seventh lastly it top topmost small smallest medium middle large largest big biggest 先 再 然后 接着 最后 最 小 大 中",
);

/** Signs that a sentence is about many disks at once. */
export const MANY = union(
  DISKS,
  set(
    "all everything whole entire hanoi hanói hanoï goal task solved solving solution 所有 全部 汉诺塔 河内塔 目标 任务",
  ),
);
export const WHOLE_TOWER = new RegExp(
  `\\bthe (?:tower|stack) (?:from|off)\\b|(?:^| )(?:two|three|four|five|[两三四五]) [${[...MEASURE].join("")}]`,
);
/** Signs that it is about only some of them. */
export const PART = set(
  "top above upper smaller remaining other rest except but first then finally left numbered 上面 上方 顶部 其余 剩下 剩余 除 先 再 最后 编号",
);
export const SUPPOSING = set("would if legend imagine when 如果 假如 传说");
export const TOTAL = set(
  "total moves steps count minimum number of in required needed made done took is are the there it 一共 总共 共计 共 总 最少 需要 经历 次数 步数 移动 步 次 了 为 是",
);

/** What pegs A, B and C are called where they are named by role or place. */
export const ROLE_NAMES: readonly ReadonlySet<string>[] = [
  union(START, set("beg begin left first one links 左 甲")),
  set(
    "auxiliary aux helper help spare temp tmp buffer via middle mid center centre second two mitte 中转 中间 辅助 中 乙",
  ),
  union(GOAL, set("right third three rechts 右 丙")),
];

/** All that a plain move is made of. */
export const MOVE_WORDS = union(LINKS, DISK, PEG, SIGN, STEP, MEASURE, VERB, NEUTRAL, set("第"));

/** What the words beside a number or a peg say that it is. An "amount" counts disks, as in "move 2 disks". */
export type Role = "from" | "to" | "spare" | "disk" | "step" | "amount" | undefined;

export function roleOfWord(word: string): Role {
  if (FROM.has(word) || START.has(word) || word === "←") return "from";
  if (TO.has(word) || GOAL.has(word)) return "to";
  if (SPARE.has(word)) return "spare";
  return DISK.has(word) ? "disk" : STEP.has(word) ? "step" : undefined;
}

/** Chinese has no spaces, so these words are where its text is cut. */
export const KNOWN_WORDS = union(MOVE_WORDS, SPARE, MANY, PART, SUPPOSING, TOTAL, ...ROLE_NAMES, set("丁"));

/** A question that waited for input, or a label, which the first move may be glued to. */
export const PROMPT = /enter|input|output|how many|number of|answer|result|输入|输出|多少|答案|结果/i;

/** What is typed at a console is not what the program printed. */
export const CONSOLE = /^(?:>>>|\$ |\?-|In ?\[)/;

/** What consoles and programs put around any run. */
export const FRAME =
  /hanoi|汉诺塔|^(?:done|finished|完成)\W*$|^process (?:finished|exited|returned)|press any key|任意键|进程已结束/i;

export const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
export const SOURCE_CODE =
  /^\s*(?:def |function |void |int |public |static |import |from \w+ import|#include|using namespace|return\b|else\b|if[ (].*[:{)]\s*$)|\b(?:printf?|println|console\.log|scanf|input)\s*\(|cout\s*<</;

/** What runtimes, compilers and shells print when a program dies. */
export const CRASH = new RegExp(
  [
    /^Traceback \(most recent|^Exception in thread|^thread '.*panicked|^panic:|^terminate called|^(?:Killed|Abort(?:ed| trap))\b/,
    /^(?:Uncaught |Unhandled exception\. )?[\w.$]*(?:Error|Exception)(?::|$| \[)|^KeyboardInterrupt|^\*\*\* (?:Exception|stack smashing)/,
    /[Ss]egmentation (?:fault|violation)|core dumped|Bus error|SIG(?:SEGV|ABRT)|段错误|已放弃|^(?:[Ff]atal|[Rr]untime) [Ee]rror|^[Ss]tack overflow/,
    /^\S+:\d+:(?:\d+:)? (?:fatal )?error|(?:[Ee]xit (?:code|status)|return(?:ed| value)|代码为?):? ?(?:-\d|13[479]\b|\d{9})/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
