import { groupBy, tally } from "../puzzle/groups.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { pileIn } from "./boards.ts";
import {
  type Columns,
  columnsOf,
  type Direction,
  directionOf,
  fits,
  isMoving,
  isPeg,
  moveIn,
  type Written,
} from "./columns.ts";
import type { PegNames } from "./peg-names.ts";
import { isAboutMany, numberIn, type Role, type Row, roleOfWord, type Slot } from "./shapes.ts";
import { type Statement, statementIn } from "./statements.ts";
import { isArrow, type Token } from "./tokens.ts";
import { CONSOLE, DISK, DISKS, FROM, NEUTRAL, PEG, SIGN, STEP, TO, VERB } from "./words.ts";

/** How one list writes its moves. */
export interface ListStyle {
  /** The text's own names for the pegs, from A on. */
  readonly pegs: readonly string[];
  readonly ordered: boolean;
  /** Moves are nothing but numbers, so a lone number could be what is left of one. */
  readonly bare: boolean;
  /** No word says which way its disks go. */
  readonly unsure: boolean;
  /** Its form is one that we know, so that even a lone move proves something. */
  readonly plain: boolean;
}

/** Why a clause that is not of a list's shape may still matter, from the most to the least like a move. */
export type Suspicion = "variant" | "damaged" | "fourth-peg" | "stray" | "remark";

/** What one clause is. */
export interface Sense {
  /** Set on a move, and on a clause that is suspected of being one. */
  readonly move?: Written;
  readonly style?: ListStyle;
  readonly step?: number;
  readonly suspicion?: Suspicion;
  readonly statement?: Statement;
}

interface Candidate {
  readonly row: Row;
  readonly columns: Columns;
  readonly move: Written;
  /** Both its pegs exist; and also, they differ. */
  readonly fitting: boolean;
  readonly moving: boolean;
  /** Its place among all the candidates. */
  readonly index: number;
}

const pairOf = ({ move }: Candidate): string => `${move.from}${move.to}`;
const directionOfAll = (group: readonly Candidate[]): Direction =>
  (["linked", "bare"] as const).find((kind) =>
    group.some(({ row, columns }) => directionOf(row, columns) === kind),
  ) ?? "unsure";

/** How good a claim a group has to be a list: 2 with links, 1 bare, and 0 if it may as well be a program's chatter. */
function standing(group: readonly Candidate[]): number {
  const { row } = group[0] as Candidate;
  const chatter =
    row.slots.some(({ role }) => role === "spare") ||
    group.every((one) => one.row.text.endsWith(":") || one.row.words.some((word) => DISKS.has(word)));
  return chatter ? 0 : ({ linked: 2, bare: 1, unsure: 0 }[directionOfAll(group)] as number);
}

/** Whether a group's slots vary as pegs do. The less its words say, the more its values must. */
function variesAsPegs(group: readonly Candidate[]): boolean {
  const moving = group.filter((one) => one.moving);
  const pairs = new Set(moving.map(pairOf)).size;
  const { row } = group[0] as Candidate;
  if (standing(group) === 2)
    return (
      group.length > 2 &&
      (pairs > 1 || row.foreign.length === 0 || row.slots.some(({ role }) => role === "disk")) &&
      group.filter(({ fitting }) => fitting).length * 2 >= group.length
    );
  return pairs > (standing(group) === 1 ? 1 : 2) && group.length > 2 && moving.length >= group.length * 0.75;
}

/** Each shape of a sample, and what its clauses are. A list is a repeated shape; no other line is played as a move. */
export class Wording {
  /** The standing of the best list, or -1 without one. */
  readonly standing: number = -1;
  /** How many of the sample's clauses are moves. */
  readonly moves: number;
  readonly short: boolean = false;
  readonly ambiguous: boolean = false;
  private readonly columns = new Map<string, Columns | undefined>();
  private readonly styles = new Map<string, ListStyle>();
  private readonly shapes = new Set<string>();
  private readonly passedOver = new Set<string>();
  private readonly furniture = new Set<string>();
  private readonly models: Row[] = [];
  private base: number | undefined;

  constructor(
    rows: readonly Row[],
    readonly names: PegNames,
  ) {
    const candidates = this.candidatesIn(rows);
    const groups = [...groupBy(candidates, ({ row }) => row.core).values()].sort(
      (one, other) => standing(other) - standing(one) || other.length - one.length,
    );
    const taken = new Set<Candidate[]>();
    for (const group of groups) {
      if (taken.has(group)) continue;
      const partner = groups.find(
        (other) => other !== group && !taken.has(other) && isOtherWording(other, group, candidates),
      );
      const list = [...group, ...(partner ?? [])].sort((one, other) => one.index - other.index);
      if (!variesAsPegs(list) || (standing(group) === 0 && this.standing > 0)) continue;
      const rivals = [...taken].filter((other) => overlap(other, group));
      if (
        rivals.some(
          (rival) =>
            standing(rival) > standing(group) ||
            isEcho(group, rival, candidates) ||
            namesDisks(rival) > namesDisks(group),
        )
      )
        this.passedOver.add((group[0] as Candidate).row.core);
      if (rivals.length > 0) continue;
      for (const one of [group, partner]) if (one) taken.add(one);
      this.adopt(list);
      this.standing = Math.max(this.standing, standing(group));
      this.ambiguous ||= list.some(({ row }) => this.columns.get(row.shape)?.ambiguous);
    }

    // One or two moves repeat nothing, so they count only in a form that needs no guessing.
    const plain = groups.find(
      (group) =>
        group.every(isPlain) ||
        (group.length === 2 &&
          (standing(group) === 2 ? group.every(({ fitting }) => fitting) : opensTower(group))),
    );
    if (this.standing < 0 && plain && !names.joined) {
      this.adopt(plain);
      [this.standing, this.short] = [standing(plain), true];
    }
    this.moves = candidates.filter(({ row }) => this.styles.has(row.core)).length;
    for (const [shape, count] of tally(rows.map((row) => row.shape)))
      if (count > 1 && count * 2 >= this.moves) this.furniture.add(shape);
  }

  private candidatesIn(rows: readonly Row[]): Candidate[] {
    const { pegs } = this.names;
    let titles: Role[] | undefined;
    const headers = new Map<string, Role[] | undefined>();
    for (const row of rows) {
      titles = titlesIn(row) ?? titles;
      if (!headers.has(row.shape)) headers.set(row.shape, titles);
    }
    for (const [shape, group] of groupBy(rows, (row) => row.shape))
      this.columns.set(shape, columnsOf(group, headers.get(shape), pegs));
    return rows
      .flatMap((row) => {
        const columns = this.columns.get(row.shape);
        return columns && !isHeading(row, columns)
          ? [{ row, columns, move: moveIn(row, columns, this.names) }]
          : [];
      })
      .map((candidate, index) => ({
        ...candidate,
        index,
        fitting: fits(candidate.move, pegs),
        moving: isMoving(candidate.move, pegs),
      }));
  }

  private adopt(list: readonly Candidate[]): void {
    const byShape = [...groupBy(list, ({ row }) => row.shape)].sort(
      (one, other) => other[1].length - one[1].length,
    );
    const repeated = byShape.filter(([, rows]) => rows.length > 1);
    // Typed by hand, a list may repeat its core and little else.
    const usual = repeated.flatMap(([, rows]) => rows).length * 2 > list.length ? repeated : byShape;
    const { row, columns } = usual.flatMap(([, rows]) => rows)[0] as Candidate;
    const { base } = columns;
    const mentions = list.flatMap((one) => one.row.mentions);
    const nameOf = (word: string): string =>
      word === "丁" && !this.names.words.includes("甲")
        ? "(D)"
        : word.length === 1
          ? word.toUpperCase()
          : (mentions.find(({ text }) => text === word)?.written ?? word);
    const style: ListStyle = {
      pegs: Array.from({ length: this.names.pegs }, (_, peg) =>
        base === undefined ? nameOf(this.names.words[peg] ?? "(D)") : String(base + peg),
      ),
      ordered: base !== undefined || this.names.ordered,
      bare: base !== undefined && row.words.every((word) => TO.has(word)),
      unsure: directionOfAll(list) === "unsure",
      plain: list.slice(0, 2).every(isPlain),
    };
    for (const [shape, [one]] of usual) {
      this.shapes.add(shape);
      this.models.push((one as Candidate).row);
    }
    // A shape seen once has too few values to say which of its numbers are pegs, and where those begin.
    for (const one of list) {
      const guessed =
        !this.shapes.has(one.row.shape) &&
        one.row.slots.length === row.slots.length &&
        one.row.slots.every(({ role, named }) => !role && !named);
      this.styles.set(one.row.core, style);
      this.columns.set(one.row.shape, { ...(guessed ? columns : one.columns), base });
    }
    if (this.styles.size <= 2) this.base ??= base;
  }

  senseOf(row: Row): Sense {
    const { pegs } = this.names;
    if (titlesIn(row)?.every(Boolean) && !this.models.some(({ words }) => words.includes("from")))
      return { statement: { heads: true } };
    const known = this.columns.has(row.shape)
      ? this.columns.get(row.shape)
      : columnsOf([row], undefined, pegs);
    const style = this.styles.get(row.core);
    const columns =
      known && !style && known.base !== undefined ? { ...known, base: this.base ?? Number.NaN } : known;
    const move = columns && !isHeading(row, columns) ? moveIn(row, columns, this.names) : undefined;
    const step = numberIn(row.slots[columns?.step ?? 0]);
    if (move && style && this.shapes.has(row.shape)) {
      if (fits(move, pegs) && move.disk <= MOST_DISKS)
        return { move, style, step: columns?.step === undefined ? undefined : step };
      return { suspicion: Math.max(move.from, move.to) === 3 && pegs === 3 ? "fourth-peg" : "damaged" };
    }

    if (
      !columns &&
      row.words.length > 1 &&
      this.models.some(({ words }) => String(words) === String(row.words))
    )
      return { suspicion: "damaged" };

    const statement = statementIn(row, (slot) => {
      const peg = slot.named
        ? this.names.words.indexOf(slot.token.text)
        : numberIn(slot) - (this.base ?? Number.NaN);
      return isPeg(peg, pegs) && slot.role !== "amount" ? peg : undefined;
    });
    const linked = row.words.some((word) => TO.has(word) || FROM.has(word));
    const states =
      (statement.size ?? statement.start ?? statement.goal ?? statement.total ?? statement.alone) !==
      undefined;
    const isFurniture = (this.furniture.has(row.shape) && !linked) || CONSOLE.test(row.text);
    if (states || isFurniture || this.passedOver.has(row.core) || isAboutMany(row))
      return { statement, step };

    const strange = row.foreign.filter(
      (word) => !this.models.some(({ words }) => words.includes(word)),
    ).length;
    if (!move || !columns || !(fits(move, pegs) || row.mentions.length > 1))
      return { statement, step, suspicion: this.isDamaged(row, strange, linked) ? "damaged" : undefined };
    const heads = row.text.endsWith(":") || row.slots.some(({ role }) => role === "spare");
    const alike =
      row.slots.length === 2 ||
      row.mentions.length > 1 ||
      this.models.some(({ slots }) => slots.length === row.slots.length);
    const likely = !heads && (directionOf(row, columns) === "linked" ? strange <= 2 : alike && strange <= 1);
    if (!fits(move, pegs))
      return { statement, step, suspicion: likely ? (pegs === 3 ? "fourth-peg" : "damaged") : undefined };
    const suspicion = !likely ? "remark" : style ? "variant" : "stray";
    return { statement, step, move, suspicion, style };
  }

  /** Whether a clause with no move in it has the parts of one, and next to nothing else. */
  private isDamaged({ words, slots, text, mentions }: Row, strange: number, linked: boolean): boolean {
    const labels =
      mentions.map((token) => this.names.words.indexOf(token.text)).join("") ===
      "0123".slice(0, this.names.pegs);
    if (
      (labels && !linked) ||
      pileIn(text, this.names.pegs)?.peg !== undefined ||
      /^=+>|[^>]:$/.test(text) ||
      (mentions.length > 2 && /\w\(/.test(text))
    )
      return false;
    return this.models.some((model) => {
      const own = model.words.filter((word) => !NEUTRAL.has(word));
      const shared = own.filter((word) => words.includes(word)).length;
      // Where it has all the list's words, what stands in its pegs' places may be anything.
      if (own.length > 0 && shared === own.length && slots.length + strange + Number(linked) > 0)
        return strange <= 2 || own.length > 3;
      // A table's row with one cell spoilt.
      const gap = model.slots[1]?.token.gap.trim();
      if (model.words.length === 0 && gap && slots.filter(({ token }) => token.gap.trim() === gap).length > 1)
        return true;
      const pegs =
        model.mentions.length > 0
          ? mentions.length > 0
          : slots.length > 0 && !words.some((word) => STEP.has(word));
      return (
        strange === 0 &&
        slots.length > 0 &&
        (pegs || linked || shared > 1 || (words.length === 0 && slots.length > 1))
      );
    });
  }
}

/** The roles that a table's header row gives its columns. */
function titlesIn({ words, slots }: Row): Role[] | undefined {
  const roles = words.filter((word) => !PEG.has(word) && !SIGN.has(word)).map(roleOfWord);
  const heads = slots.length === 0 && roles.includes("from") && roles.length < 8;
  return heads && roles.filter(Boolean).length > 1 ? roles : undefined;
}

/** "Move 2 disks from A to B" heads a group of moves, unless that number has the rhythm of a disk's own. */
function isHeading({ slots, text }: Row, { disk }: Columns): boolean {
  return (
    /\bn ?[-−–] ?1/i.test(text) ||
    slots.some((slot, index) => slot.role === "amount" && index !== disk && numberIn(slot) > 1)
  );
}

function isPlain({ row, columns, fitting }: Candidate): boolean {
  const [first, second] = columns.pegs.map((index) => (row.slots[index] as Slot).token) as [Token, Token];
  const linked = directionOf(row, columns) === "linked";
  // "1.2", "1-3" and "a to b" turn up in any prose.
  const sure =
    row.mentions.length > 0
      ? row.words.some((word) => (!TO.has(word) && !FROM.has(word)) || word === "→") ||
        (first.written + second.written < "a" && (linked || /^\W*$/.test(second.gap)))
      : row.words.some((word) => word === "→" || DISK.has(word) || PEG.has(word) || VERB.has(word))
        ? linked
        : row.words.length === 0 && /^[\s,]+$/.test(second.gap) && row.slots.length <= 3;
  const moving =
    row.words.length < 3 ||
    row.words.some((word) => VERB.has(word) || DISK.has(word) || word === "→" || PEG.has(word));
  return (
    (row.foreign.length === 0 || (linked && row.slots.some(({ role }) => role === "disk"))) &&
    sure &&
    moving &&
    fitting &&
    !row.text.endsWith(":") &&
    !isArrow(row.tokens[0]) &&
    !columns.ambiguous &&
    directionOf(row, columns) !== "unsure"
  );
}

/** Two bare moves that leave one peg for the two others, as every solution begins. */
function opensTower(group: readonly Candidate[]): boolean {
  const [one, other] = group.map(({ move }) => move) as [Written, Written];
  return (
    standing(group) === 1 &&
    group.every(({ moving }) => moving) &&
    one.from === other.from &&
    one.to !== other.to
  );
}

const namesDisks = (group: readonly Candidate[]): number =>
  Number((group[0] as Candidate).row.slots.some(({ role }) => role === "disk"));

function overlap(one: readonly Candidate[], other: readonly Candidate[]): boolean {
  const starts = (group: readonly Candidate[]): number => (group[0] as Candidate).index;
  const ends = (group: readonly Candidate[]): number => (group[group.length - 1] as Candidate).index;
  return starts(one) < ends(other) && starts(other) < ends(one);
}

/** Whether each of a group's lines only says again the move next to it. */
function isEcho(group: readonly Candidate[], list: readonly Candidate[], all: readonly Candidate[]): boolean {
  const { core } = (list[0] as Candidate).row;
  return [-1, 1].some((side) =>
    group.every(
      (one) =>
        all[one.index + side]?.row.core === core &&
        pairOf(all[one.index + side] as Candidate) === pairOf(one),
    ),
  );
}

/** A base case often has a print statement of its own. The smallest disk makes every other move, so the two take turns. */
function isOtherWording(
  group: readonly Candidate[],
  base: readonly Candidate[],
  all: readonly Candidate[],
): boolean {
  const { row, columns } = base[0] as Candidate;
  const other = group[0] as Candidate;
  if (
    standing(group) < standing(base) ||
    (other.columns.base === undefined) !== (columns.base === undefined) ||
    isAboutMany(other.row) ||
    !overlap(group, base)
  )
    return false;
  const disks = (rows: readonly Candidate[]): Set<number> => new Set(rows.map(({ move }) => move.disk));
  const [smallest = -1, ...more] = disks(base);
  if (smallest >= 0 && more.length === 0 && !disks(group).has(smallest) && !disks(group).has(-1)) return true;
  const between = group.every(
    ({ index }) => all[index - 1]?.row.core === row.core && all[index + 1]?.row.core === row.core,
  );
  return (
    between &&
    group.length < base.length &&
    group.length * 2 >= base.length &&
    more.length === 0 &&
    !isEcho(group, base, all)
  );
}
