import { disksOf, isTower, type Piles } from "../judge/piles.ts";
import type { Place } from "../judge/report.ts";
import { type BoardReader, boardIn, boardStyle, pileIn } from "./boards.ts";
import { clausesOf } from "./clauses.ts";
import { candidateNames, type PegNames } from "./peg-names.ts";
import { type Row, rowOf } from "./shapes.ts";
import type { Statement } from "./statements.ts";
import { clean, plain, tokenize } from "./tokens.ts";
import { type Sense, Wording } from "./wording.ts";
import { CRASH, PEG, SOURCE_CODE } from "./words.ts";

export interface Line {
  readonly text: string;
  readonly line: number;
  /** A part of a very long line, with more to come. */
  readonly continues?: boolean;
}

/** A clause, a board or a blank line, with its place. */
export interface Entry extends Sense, Required<Place> {
  readonly piles?: Piles;
  readonly crash?: boolean;
}

/** No step after the cutting works on much more than this many characters at once. */
export const PIECE = 2000;
const [MOST_LINES_A_MOVE, MOST_KNOWN] = [12, 200];
const COMMENT = /^(?:#|\/\/|\/?\*)/;

/** Puts a JSON object or array that is spread over several lines back on one. */
export class Joiner {
  private held: Line[] = [];

  get idle(): boolean {
    return this.held.length === 0;
  }

  push(next: Line): Line[] {
    const [first] = this.held;
    if (first && /^\s*[\]}]/.test(next.text)) {
      const text = [...this.flush(), next].map((part) => part.text.trim()).join(" ");
      return [{ text, line: first.line }];
    }
    // Several moves inside one pair of brackets each keep their own line.
    const nested =
      /[[{(>→]/.test(next.text) || this.held.length >= MOST_LINES_A_MOVE || next.text.length >= PIECE;
    const released = nested ? this.flush() : [];
    if (this.idle && (next.continues || !/[[{]$/.test(next.text.trimEnd()))) return [...released, next];
    this.held.push(next);
    return released;
  }

  flush(): Line[] {
    return this.held.splice(0);
  }
}

/** Cuts lines into rows. The last clause of a long line's part may be half a move, so it waits for the next part. */
function cutter(names: PegNames, inSource: boolean): (line: Line) => Row[] {
  let carried = "";
  return ({ text: part, continues }) => {
    const whole = clean(carried + part);
    carried = "";
    if (inSource && (SOURCE_CODE.test(whole) || COMMENT.test(whole.trim()))) return [];
    // "Peg 1: [3, 2, 1]" has the numbers of a move.
    if (PEG.has(tokenize(whole.slice(0, 20))[0]?.text ?? "") && pileIn(whole, names.pegs)) return [];
    const board = boardIn(whole, names.pegs);
    const piles = board?.piles.map(({ numbers }) => numbers.map(Number)) ?? [];
    // Three moves in brackets always repeat a number, and are never empty.
    const text =
      board &&
      (disksOf(piles) || piles.some((pile) => pile.length === 0) || board.piles[0]?.peg !== undefined)
        ? board.rest
        : whole;
    const clauses = clausesOf(text, names, continues);
    const waiting = continues && clauses.length > 4 ? clauses.splice(-3)[0]?.tokens[0] : undefined;
    if (waiting) carried = text.slice(waiting.at);
    return clauses.map(rowOf);
  };
}

/** How a text is written, as its first lines show. */
export interface Reading {
  readonly wording: Wording;
  readonly inSource: boolean;
  /** Set where the boards are the list. */
  readonly boards?: () => BoardReader;
}

export function readingOf(sample: readonly Line[], pegs: number): Reading {
  const lines = sample.map(({ text }) => clean(text).trim());
  const inSource = lines.filter((line) => SOURCE_CODE.test(line)).length > 1;
  let wording: Wording | undefined;
  for (const names of candidateNames(
    lines.filter((line) => !inSource || !SOURCE_CODE.test(line)).map(tokenize),
    pegs,
  )) {
    const tried = new Wording(sample.flatMap(cutter(names, inSource)), names);
    if (!wording || (tried.standing >= 0 && (wording.standing < 0 || !tried.short))) wording = tried;
    if (wording.standing >= 0 && !wording.short) break;
  }
  const { standing, short, moves } = wording as Wording;
  return {
    wording: wording as Wording,
    inSource,
    boards: standing === 2 && !short ? undefined : boardStyle(lines, moves, pegs),
  };
}

/** The size that a picture of a whole tower states. */
function towerIn(text: string, pegs: number): Statement | undefined {
  const piles = (boardIn(text, pegs)?.piles ?? [pileIn(text, pegs)]).map(
    (pile) => pile?.numbers.map(Number) ?? [],
  );
  const disks = disksOf(piles) ?? [];
  const whole = isTower(piles) && disks.length > 1 && disks.every((disk, index) => disk === index + 1);
  return whole ? { size: disks.length, firm: true } : undefined;
}

/** Turns a text's lines into entries, one line after another. */
export class EntryReader {
  private readonly cut: (line: Line) => Row[];
  private readonly boards: BoardReader | undefined;
  private readonly known = new Map<string, Entry[]>();
  private continued: boolean | undefined;
  private boardStart: Required<Place> | undefined;

  constructor(private readonly reading: Reading) {
    this.cut = cutter(reading.wording.names, reading.inSource);
    this.boards = reading.boards?.();
  }

  read(next: Line): Entry[] {
    const known = next.continues || this.continued ? undefined : this.known.get(next.text);
    const entries = known?.map((entry) => ({ ...entry, line: next.line })) ?? this.readAnew(next);
    // A move's meaning depends on no other line, unless it is the end of a long one.
    const alone =
      !next.continues &&
      !this.continued &&
      entries.length === 1 &&
      entries[0]?.style &&
      !entries[0].suspicion;
    if (alone && this.known.size < MOST_KNOWN) this.known.set(next.text, entries);
    this.continued = next.continues;
    return entries;
  }

  private readAnew(next: Line): Entry[] {
    const text = clean(next.text).trim();
    const place = { line: next.line, text: plain(next.text).trim() };
    const done = this.boards?.push(text);
    if (done) {
      const start = this.boardStart ?? place;
      this.boardStart = done.length > 0 ? undefined : start;
      return done.map((piles) => ({ ...start, piles }));
    }
    const senses = this.cut(next).map((row) => this.reading.wording.senseOf(row));
    if (this.boards)
      return [
        {
          ...place,
          crash: CRASH.test(place.text),
          statement: senses.find(({ statement }) => statement?.size || statement?.goal)?.statement,
        },
      ];
    if (senses.some(({ move, suspicion }) => move && !suspicion))
      return senses.map((sense) => ({ ...place, ...sense }));
    if (CRASH.test(place.text)) return [{ ...place, crash: true }];
    const tower = towerIn(text, this.reading.wording.names.pegs);
    if (tower || /^\.{3,4}$/.test(text))
      return [{ ...place, statement: tower, suspicion: tower ? undefined : "damaged" }];
    return senses.length > 0 ? senses.map((sense) => ({ ...place, ...sense })) : [place];
  }

  end(): Entry[] {
    return (this.boards?.end() ?? []).map((piles) => ({ ...(this.boardStart as Required<Place>), piles }));
  }
}
