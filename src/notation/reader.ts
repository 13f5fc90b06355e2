import { excerpt, type Place, Unreadable } from "../judge/report.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { DAMAGED, type Layout, PROSE, type Reading, type Written } from "./layout/layout.ts";
import { ANSWERED_PROMPT, COUNT_FIRST, COUNT_LAST, SOURCE_CODE, STATED_TOTAL, SUPPOSING } from "./words.ts";

const LONE_NUMBER = /^[\s"',;]*(\d+)[\s"',;]*$/;
const NEGATIVE = /[\s,[(:>]-\d+(?![\d-])/;
const ELLIPSIS = /^\.{3,6}$/;
const COMMENT = /^(?:#|\/\/|\/?\*)/;

/** A line without the prompt at its start, and the disk count that either states. */
export function withoutPrompt(line: string): { rest: string; count: number | undefined } {
  const last = COUNT_LAST.exec(line) ?? ANSWERED_PROMPT.exec(line);
  const first = last ? null : COUNT_FIRST.exec(line);
  const match = last ?? first;
  if (!match) return { rest: line, count: undefined };
  const end = match.index + match[0].length;
  const cut = last ? end : line.indexOf(":", end) + 1;
  const rest = line.slice(cut).trim();
  // "Move 3 disks from A to C:" and "hanoi(3, A, B, C)" stay whole, to be seen for what they are.
  return {
    rest: (first && !rest) || (match[0].includes("(") && !match[0].includes(")")) ? line : rest,
    count: Number(match[1]),
  };
}

export const isCode = (line: string, inSource: boolean): boolean =>
  inSource && (SOURCE_CODE.test(line) || COMMENT.test(line));

/** Goes through a text's lines with one layout, and keeps what the lines around the moves have said. */
export class Reader {
  first: Required<Place> | undefined;
  ignored = 0;
  /** A line that may have been misread. It matters only if the list then fails. */
  doubt: Unreadable | undefined;
  /** Whether the next line's meaning depends on nothing but its own text. */
  settled = false;

  private stated: { count: number; withMove: boolean } | undefined;
  private readonly leading: (Place & { value: number })[] = [];
  private lone: (Place & { value: number }) | undefined;
  private total: number | undefined;
  private title: Place | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly inSource: boolean,
  ) {}

  /** What a line is, with no effect on the reader. */
  classify(line: string): Reading {
    if (isCode(line, this.inSource)) return PROSE;
    const begun = this.first !== undefined;
    if (ELLIPSIS.test(line)) return begun ? DAMAGED : PROSE;
    let reading = this.layout.read(withoutPrompt(line).rest, begun);
    // What looked like the answer to a prompt may have been the first peg.
    if (reading.kind !== "moves" && this.layout.bare && COUNT_LAST.test(line)) {
      const whole = this.layout.read(line, begun);
      reading = whole.kind === "moves" ? whole : PROSE;
    }
    const absurd =
      reading.kind === "moves" &&
      (NEGATIVE.test(line) || reading.moves.some(({ disk }) => disk > MOST_DISKS));
    return absurd ? DAMAGED : reading;
  }

  /** The moves on a cleaned line. Throws where it looks like a move and is not one. */
  take(text: string, line: number): readonly Written[] {
    if (!text) return [];
    const place = { line, text: excerpt(text) };
    const number = LONE_NUMBER.exec(text)?.[1];
    const reading = number === undefined ? this.classify(text) : PROSE;
    if (reading.kind === "damaged") throw new Unreadable("damaged-move", place);
    const { count, rest } = isCode(text, this.inSource)
      ? { count: undefined, rest: text }
      : withoutPrompt(text);

    if (reading.kind !== "moves") {
      this.ignored++;
      if (number !== undefined) this.takeNumber({ ...place, value: Number(number) });
      else if (count !== undefined && !(reading.kind === "heading" && this.first))
        this.takeCount(count, place);
      else if (count === undefined) this.total = Number(STATED_TOTAL.exec(text)?.[1]) || this.total;
      return [];
    }

    if (this.lone && this.layout.bare) throw new Unreadable("damaged-move", this.lone);
    if (this.title) this.doubt ??= new Unreadable("several-lists", this.title);
    if (reading.doubtful) this.doubt ??= new Unreadable("move-or-remark", place);
    if (count !== undefined && this.first) {
      // A count on one move's line is a prompt's; on the next as well, it is each call's own n.
      if (this.stated?.withMove) this.stated = undefined;
    } else if (count !== undefined && this.layout.read(rest, false).kind === "moves") {
      this.stated ??= { count, withMove: true };
    }
    this.first ??= place;
    this.settled = true;
    return reading.moves;
  }

  private takeNumber(number: Place & { value: number }): void {
    if (this.first) this.lone = number;
    else if (this.leading.length < 3) this.leading.push(number);
    this.settled &&= !this.layout.bare;
  }

  private takeCount(count: number, place: Place): void {
    // A title after some moves either sums them up or starts another list.
    if (this.first) this.title ??= place;
    this.settled = false;
    if (this.first && SUPPOSING.test(place.text ?? "")) return;
    if (count > 0) this.stated ??= { count, withMove: false };
  }

  /** The disk count that the text states. A lone number at its top is the total, or an echo of the input. */
  finish(moves: number): number | undefined {
    const { leading, lone, layout } = this;
    const isTotal = (value: number): boolean =>
      value === moves || (value > moves && Number.isInteger(Math.log2(value + 1)));
    const [head] = leading;
    const fewestDisks = Math.log2(moves + 1);
    const echo =
      head &&
      (leading.length > 1 || !isTotal(head.value)) &&
      head.value <= (leading.length > 1 ? 64 : fewestDisks + 2) &&
      head.value > 1;
    // In a list of bare numbers, any other small lone number is what is left of a move.
    const stray = [lone, ...leading.slice(echo ? 1 : 0)].find(
      (number) => number && number.value <= 3 && !isTotal(number.value),
    );
    if (stray && layout.bare) throw new Unreadable("damaged-move", { line: stray.line, text: stray.text });
    // A promise of 15 moves states four disks, and a list that stops short of it is not a smaller tower's.
    const totals = [this.total, lone?.value, ...leading.map(({ value }) => value)];
    const promised = totals.find((total) => total !== undefined && total > moves && isTotal(total));
    return this.stated?.count ?? (echo ? head.value : promised && Math.log2(promised + 1));
  }
}
