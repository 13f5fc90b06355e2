import {
  type Encoding,
  excerpt,
  type IllegalMove,
  type JudgedReport,
  MOST_AFTER_ILLEGAL,
  pegNames,
  Unreadable,
} from "../judge/report.ts";
import type { Demands } from "../judge/verdict.ts";
import type { Hop, Peg } from "../puzzle/position.ts";
import { CLASSIC } from "../puzzle/rule-sets.ts";
import { layoutOf } from "./breaks.ts";
import type { WrittenMove } from "./columns.ts";
import { PART_LENGTH } from "./decoder.ts";
import { refuseIfInDoubt } from "./doubts.ts";
import { type Entry, entryReader, isMove, placeOf } from "./entries.ts";
import { formatOf } from "./format.ts";
import { Joiner } from "./joiner.ts";
import type { Line } from "./lines.ts";
import type { List } from "./list.ts";
import { Lists } from "./lists.ts";
import { linesWithLosses } from "./lost-characters.ts";
import type { MoveSink } from "./shortcut.ts";
import { quoted } from "./tokens.ts";

/** The shapes are learnt from this much of a text. One that ends within it is judged under each reading. */
const [SAMPLE_LINES, SAMPLE_CHARACTERS] = [4000, 200_000];
/** A longer text is learnt from this part of that, if it is mostly moves. */
const [HEAD_SHARE, HEAD_MOVES] = [16, 50];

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
  linesWithLosses: readonly Line[] = [];
  private readonly pegs: readonly Peg[];
  private readonly joiner = new Joiner();
  private readonly sample: Line[] = [];
  private sampleLength = 0;
  private entriesIn: (line: Line) => Entry[] = () => [];
  /** There once the sample has been read. */
  private lists: Lists | undefined;
  private sizes: readonly number[] | undefined;
  private ignoredLines = 0;
  private isStopped = false;

  constructor(
    private readonly demands: Demands,
    private readonly options: ReadOptions = {},
  ) {
    this.pegs = (demands.rules ?? CLASSIC).pegs;
  }

  get example(): string | undefined {
    return this.lists?.current && placeOf(this.lists.current.first).text;
  }

  /** Where moves may go without being read here. */
  get sink(): MoveSink | undefined {
    return this.joiner.held.length === 0 && !this.isStopped ? this.lists?.sink : undefined;
  }

  /** False once nothing more can change the report. */
  wants(line: number): boolean {
    this.isStopped ||= this.lists?.current?.isPastLimit(line) ?? false;
    return !this.isStopped;
  }

  /** The one move that a line holds, with no effect on the reading. */
  soleMove(text: string): WrittenMove | undefined {
    const [entry, more] = this.entriesIn({ text, line: 0 });
    return entry && !more && isMove(entry) ? entry.move : undefined;
  }

  push(line: Line): void {
    for (const joined of this.joiner.push(line)) this.accept(joined);
  }

  finish(encoding: Encoding): JudgedReport {
    for (const line of this.joiner.held) this.accept(line);
    const wholeText = this.lists ? undefined : this.readSample(true);
    const lists = this.lists as Lists;
    const { judgement, list } = lists.finish();
    if (wholeText) refuseIfInDoubt(wholeText, lists, { judgement, list });
    this.moves = list.moves;

    const { numbering, disksBy, goalBy, ...report } = judgement;
    const fault = this.isStopped && list.judge.fault();
    const { sizes } = this;
    return {
      ...report,
      ...(sizes && report.illegal && { illegal: withSizes(report.illegal, sizes) }),
      ...(fault && { moves: Math.min(report.moves, fault.move + MOST_AFTER_ILLEGAL), countStopped: true }),
      ...(lists.crash && { crash: lists.crash }),
      read: {
        encoding,
        pegs: pegNames((list.first.style?.pegs ?? this.pegs).map(excerpt)),
        numbering,
        ...(sizes && { sizes }),
        first: { ...placeOf(list.first), ...(list.judge.first as Hop) },
        ignoredLines: this.ignoredLines,
        disksBy,
        goalBy,
        ...(list.first.piles && { boards: true }),
        ...(lists.count > 1 && { list: { number: list.number, of: lists.count } }),
      },
    };
  }

  private accept(line: Line): void {
    const { sample, lists } = this;
    if (lists) {
      for (const entry of this.read(line)) lists.push(entry);
      return;
    }
    this.sampleLength += quoted(line.text).length;
    if (sample.push(line) < SAMPLE_LINES && this.sampleLength < SAMPLE_CHARACTERS) return;
    // A long list shows its shapes early, and learning from all of the sample would take longer than the rest.
    const head = sample.slice(0, sample.length / HEAD_SHARE);
    const isMostlyMoves = formatOf(head, this.pegs.length).wording.moveCount * 2 > head.length + HEAD_MOVES;
    const rest = isMostlyMoves ? sample.splice(head.length) : [];
    this.readSample(false);
    for (const later of rest) this.accept(later);
  }

  private read(line: Line): Entry[] {
    const entries = this.entriesIn(line);
    if (entries[0]?.text && !entries.some(isMove) && !line.continues) this.ignoredLines++;
    return entries;
  }

  /** Learns the text's format from the sample, and gives the sample's entries to the lists. */
  private readSample(isWholeText: boolean): Entry[] {
    const { primer, intact, keep = 0 } = this.options;
    const sample = this.sample.splice(0);
    if (sample.every(({ text }) => !text.trim())) throw new Unreadable("empty");
    if (!intact) this.linesWithLosses = linesWithLosses(sample);
    const primed = primer?.split("\n", 200).map((text) => ({ text: text.slice(0, PART_LENGTH), line: 0 }));
    const format = formatOf(primed ?? sample, this.pegs.length);
    this.entriesIn = entryReader(format);
    const entries = sample.flatMap((line) => this.read(line));
    const { wording, isSource, boards } = format;
    if (!boards && (wording.styles.length === 0 || (wording.isShort && isSource))) {
      const crash = entries.find(({ kind }) => kind === "crash");
      if (crash) throw new Unreadable("crash", placeOf(crash));
      throw new Unreadable(isSource ? "source-code" : sample.some(isNoise) ? "binary" : "no-moves");
    }
    if (!boards && wording.isAmbiguous) throw new Unreadable("ambiguous-columns");
    // A solver that calls itself with n - 2 prints such numbers too.
    if (
      !boards &&
      !this.demands.disks &&
      wording.sizes?.every((size, index) => size === (wording.sizes?.[0] as number) + 2 * index)
    )
      throw new Unreadable("disks-in-twos");
    this.sizes = boards ? undefined : wording.sizes;
    this.lists = new Lists(this.demands, layoutOf(entries), keep, isWholeText ? [] : undefined);
    for (const entry of entries) this.lists.push(entry, true);
    return entries;
  }
}

/** The judge knows the disks as 1, 2 and 3, and the text by their sizes. */
function withSizes(illegal: IllegalMove, sizes: readonly number[]): IllegalMove {
  const { reason } = illegal;
  if (reason.code !== "not-on-top") return illegal;
  const [named = 0, top = 0] = [reason.named, reason.top].map((disk) => sizes[disk - 1] ?? disk);
  return { ...illegal, reason: { ...reason, named, top } };
}
