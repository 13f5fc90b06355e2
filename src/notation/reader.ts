import {
  type Encoding,
  excerpt,
  type JudgedReport,
  MOST_AFTER_ILLEGAL,
  passes,
  pegNames,
  Unreadable,
} from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import type { Hop, Peg } from "../puzzle/position.ts";
import { CLASSIC } from "../puzzle/rule-sets.ts";
import { sizesAreNested } from "./claims.ts";
import type { Written } from "./columns.ts";
import { type Entry, EntryReader, Joiner, type Line, PIECE, type Reading, readingOf } from "./entries.ts";
import { type List, placeOf } from "./list.ts";
import { type Choice, type Finding, type Habits, isMove, Lists } from "./lists.ts";
import { linesWithLosses } from "./lost-characters.ts";
import type { MoveSink } from "./shortcut.ts";
import { plain } from "./tokens.ts";

/** The shapes are learnt from this much of a text. One that ends within it is judged under each reading. */
const [SAMPLE_LINES, SAMPLE_CHARACTERS] = [4000, 200_000];
/** A longer text is learnt from this part of that, if it is mostly moves. */
const [HEAD_SHARE, HEAD_MOVES] = [16, 50];
/** Each of these is tried alone; more are tried only all together. */
const MOST_DOUBTS = 8;

/** A console adds a control character here and there, but not several to a line, bar its colour codes. */
const isNoise = ({ text }: Line): boolean =>
  [...text].filter((char) => char < "\x07" || (char > "\x0f" && char < "\x1a")).length > 2;

export interface ReadOptions {
  /** How many of the reported list's moves to keep, for a replay. */
  readonly keep?: number;
  /** Other output of the same program. A run of one disk is too short to show its own wording. */
  readonly primer?: string;
  /** The text has been through no pipe or file, so its question marks are its own. */
  readonly intact?: boolean;
}

/** One text on its way from decoded lines to a report. */
export class Reader {
  /** The reported list's moves, once it is judged. */
  moves: List["moves"] = [];
  /** The sample's lines that lost characters on their way here. */
  lost: readonly Line[] = [];
  private readonly joiner = new Joiner();
  private sample: Line[] | undefined = [];
  private sampled = 0;
  private reading: Reading | undefined;
  private entries: EntryReader | undefined;
  private lists: Lists | undefined;
  private stopped = false;

  constructor(
    private readonly demands: Demands,
    private readonly options: ReadOptions = {},
  ) {}

  private get pegs(): readonly Peg[] {
    return (this.demands.rules ?? CLASSIC).pegs;
  }

  get example(): string | undefined {
    return this.lists?.example;
  }

  /** Where moves may go without being read here. */
  get sink(): MoveSink | undefined {
    return this.joiner.idle && !this.stopped ? this.lists?.sink : undefined;
  }

  /** False once nothing more can change the report. */
  wants(line: number): boolean {
    this.stopped ||= this.lists?.isPastLimit(line) ?? false;
    return !this.stopped;
  }

  /** The one move that a line holds, with no effect on the reading. */
  soleMove(text: string): Written | undefined {
    const [entry, more] =
      this.reading && !/[[{]\s*$/.test(text) ? new EntryReader(this.reading).read({ text, line: 0 }) : [];
    return entry && !more && isMove(entry) && entry.style === this.lists?.style ? entry.move : undefined;
  }

  push({ text, line, continues }: Line): void {
    for (let at = 0; (at === 0 || at < text.length) && this.wants(line); at += PIECE) {
      const part = {
        text: text.slice(at, at + PIECE),
        line,
        continues: continues || at + PIECE < text.length,
      };
      for (const joined of this.joiner.push(part)) this.accept(joined);
    }
  }

  finish(encoding: Encoding): JudgedReport {
    for (const line of this.joiner.flush()) this.accept(line);
    const { judgement, list, ignoredLines, crash, place } = this.sample
      ? this.judgeWhole()
      : this.judgeRest();
    const { numbering, disksBy, goalBy, ...report } = judgement;
    const first = { ...placeOf(list.first), ...(list.judge.first as Hop) };
    const fault = list.judge.fault();
    this.moves = list.moves;
    return {
      ...report,
      ...(this.stopped &&
        fault && { moves: Math.min(report.moves, fault.move + MOST_AFTER_ILLEGAL), countStopped: true }),
      ...(crash && { crash }),
      read: {
        encoding,
        pegs: pegNames((list.first.style?.pegs ?? this.pegs).map(excerpt)),
        numbering,
        first,
        ignoredLines,
        disksBy,
        goalBy,
        ...(list.first.piles && { boards: true }),
        ...(place && { list: place }),
      },
    };
  }

  private accept(line: Line): void {
    if (!this.sample) {
      for (const entry of this.entries?.read(line) ?? []) this.lists?.push(entry, false);
      return;
    }
    this.sampled += plain(line.text).length;
    if (this.sample.push(line) < SAMPLE_LINES && this.sampled < SAMPLE_CHARACTERS) return;
    // A long list shows its shapes early, and learning from all of the sample would take longer than the rest.
    const { sample } = this;
    const head = sample.slice(0, sample.length / HEAD_SHARE);
    const rest =
      readingOf(head, this.pegs.length).wording.moves * 2 > head.length + HEAD_MOVES
        ? sample.splice(head.length)
        : [];
    const entries = this.learn();
    this.read(entries, habitsOf(entries));
    for (const later of rest) this.accept(later);
  }

  /** Learns the text's shapes from the sample, and gives the sample's entries. */
  private learn(): Entry[] {
    const sample = this.sample as Line[];
    this.sample = undefined;
    if (sample.every(({ text }) => !text.trim())) throw new Unreadable("empty");
    if (!this.options.intact) this.lost = linesWithLosses(sample);
    const primer =
      this.options.primer?.split("\n", 200).map((text) => ({ text: text.slice(0, PIECE), line: 0 })) ?? [];
    const reading = readingOf(primer.length > 0 ? primer : sample, this.pegs.length);
    const { wording, inSource, boards } = reading;
    const reader = new EntryReader(reading);
    const entries = sample.flatMap((line) => reader.read(line));
    [this.reading, this.entries] = [reading, reader];
    const crash = entries.find((entry) => entry.crash);
    if (!boards && (wording.standing < 0 || (wording.short && inSource)))
      throw crash
        ? new Unreadable("crash", placeOf(crash))
        : new Unreadable(inSource ? "source-code" : sample.some(isNoise) ? "binary" : "no-moves");
    if (!boards && wording.ambiguous) throw new Unreadable("ambiguous-columns");
    return entries;
  }

  private read(entries: readonly Entry[], habits: Habits, choice?: Choice): Lists {
    const lists = new Lists(this.demands, habits, this.options.keep ?? 0, choice);
    this.lists = lists;
    for (const entry of entries) lists.push(entry, true);
    return lists;
  }

  private judgeRest(): Finding {
    for (const entry of this.entries?.end() ?? []) this.lists?.push(entry, false);
    return (this.lists as Lists).finish();
  }

  /** Doubt counts both ways: each line that could be a move is also played, and the verdicts must agree. */
  private judgeWhole(): Finding {
    const entries = [...this.learn(), ...(this.entries?.end() ?? [])];
    const habits = habitsOf(entries);
    const main = this.read(entries, habits, { plays: () => false });
    const finding = main.finish();
    const verdictIf = (choice: Choice): string => {
      try {
        return this.read(entries, habits, choice).finish().judgement.verdict;
      } catch (error) {
        if (error instanceof Unreadable) return "unreadable";
        throw error;
      }
    };
    const playing = (some: readonly Entry[]): string =>
      verdictIf({ plays: (entry) => some.some(({ move }) => move === entry.move) });
    const { verdict } = finding.judgement;
    const { strays, remarks } = main;
    const differing = [...strays.slice(0, MOST_DOUBTS).map((stray) => [stray]), strays].find(
      (some) => some.length > 0 && playing(some) !== verdict,
    );
    // A fault needs more: no remark, and no other direction, may mend it.
    const mending = passes({ verdict })
      ? undefined
      : [...remarks.slice(0, MOST_DOUBTS).map((remark) => [remark]), remarks].find(
          (some) => some.length > 0 && passes({ verdict: playing(some) }),
        );
    const [doubtful] = differing ?? mending ?? [];
    const reversible =
      !passes({ verdict }) &&
      finding.list.first.style?.unsure &&
      passes({ verdict: verdictIf({ plays: () => false, backwards: true }) });
    this.lists = main;
    if (doubtful) throw new Unreadable("move-or-remark", placeOf(doubtful));
    if (reversible) throw new Unreadable("ambiguous-columns", placeOf(finding.list.first));
    return finding;
  }
}

function habitsOf(entries: readonly Entry[]): Habits {
  const moves = entries.map(isMove);
  const gaps = moves.filter((move, index) => move && moves[index - 1] === false).length - (moves[0] ? 0 : 1);
  return {
    nested: sizesAreNested(entries),
    spaced: gaps > 0 && gaps * 2 >= moves.filter(Boolean).length - 1,
  };
}
