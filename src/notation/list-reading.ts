import { Referee } from "../judge/referee.ts";
import { type Encoding, excerpt, type JudgedReport, Unreadable } from "../judge/report.ts";
import { type Demands, judge, replayPuzzle } from "../judge/verdict.ts";
import { type Hop, PEGS, type Peg } from "../puzzle/position.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { CONVINCING, inferLayout } from "./layout/infer.ts";
import type { Layout, Written } from "./layout/layout.ts";
import { Joiner, type Numbered, piecesOf } from "./pieces.ts";
import { isCode, Reader, withoutPrompt } from "./reader.ts";
import type { MoveSink } from "./shortcut.ts";
import { clean } from "./tokens.ts";
import { SOURCE_CODE } from "./words.ts";

/** The layout is inferred from this many lines, or from up to the larger number if those hold no list. */
const SAMPLE_LINES = [400, 4000];
const SAMPLE_CHARACTERS = 1_000_000;

/** Hears each move as it is read, until it returns false. */
export type MoveListener = (hop: Hop, line: number) => boolean;

/** One list on its way from decoded lines to a report: it samples, infers the layout, reads and replays. */
export class ListReading {
  private readonly joiner = new Joiner();
  private sample: Numbered[] = [];
  private sampled = 0;
  private carried = "";
  private layout: Layout | undefined;
  private reader: Reader | undefined;
  private referee: Referee | undefined;
  private firstHop: Hop | undefined;

  constructor(
    private readonly demands: Demands,
    private listener?: MoveListener,
  ) {}

  get example(): string | undefined {
    return this.reader?.first?.text;
  }

  /** Where moves may go without being read here; nowhere while a line's meaning depends on the ones before it. */
  get sink(): MoveSink | undefined {
    return this.reader?.settled && this.joiner.idle && !this.listener ? this.referee : undefined;
  }

  /** The one move that a line holds, with no effect on the reading. */
  soleMove(text: string): Written | undefined {
    const reading = this.reader?.classify(clean(text));
    return reading?.kind === "moves" && reading.moves.length === 1 && !/[[{]\s*$/.test(text)
      ? reading.moves[0]
      : undefined;
  }

  push(next: Numbered): void {
    if (next.text.trim()) for (const line of this.joiner.push(next)) this.accept(line);
  }

  pushPart(part: Numbered): void {
    for (const line of [...this.joiner.flush(), part]) this.accept(line);
  }

  finish(encoding: Encoding): JudgedReport {
    for (const line of this.joiner.flush()) this.accept(line);
    if (!this.reader) this.begin(true);
    const { reader, referee, firstHop, layout, demands } = this;
    if (!reader?.first || !referee || !firstHop || !layout) throw new Unreadable("no-moves");
    const stated = reader.finish(referee.moves);
    if (demands.disks === undefined && (stated ?? 0) > MOST_DISKS) throw new Unreadable("too-many-disks");

    const { numbering, disksBy, goalBy, ...report } = judge(referee, demands, firstHop, stated);
    // Read another way, a doubtful line could give another verdict, so a failure after it proves nothing.
    const failedAt = report.illegal?.line ?? (report.verdict === "incomplete" ? Infinity : 0);
    if (reader.doubt && failedAt >= (reader.doubt.place?.line ?? 0)) throw reader.doubt;

    const [A, B, C] = layout.pegs.map(excerpt) as [string, string, string];
    const first = { ...reader.first, ...firstHop };
    return {
      ...report,
      read: { encoding, pegs: { A, B, C }, numbering, first, ignoredLines: reader.ignored, disksBy, goalBy },
    };
  }

  private accept(line: Numbered): void {
    if (this.reader) {
      this.read(line, this.reader);
      return;
    }
    this.sample.push(line);
    this.sampled += line.text.length;
    const full = this.sampled > SAMPLE_CHARACTERS || this.sample.length === SAMPLE_LINES[1];
    if (full || this.sample.length === SAMPLE_LINES[0]) this.begin(full);
  }

  private begin(lastChance: boolean): void {
    const lines = this.sample
      .filter((_, index) => !this.sample[index - 1]?.continues)
      .map(({ text }) => clean(piecesOf(text, () => true).next().value as string));
    if (!lines.some(Boolean)) throw new Unreadable(this.sample.length > 0 ? "no-moves" : "empty");
    const inSource = lines.filter((line) => SOURCE_CODE.test(line)).length > 1;
    const layout = inferLayout(
      lines.filter((line) => !isCode(line, inSource)).map((line) => withoutPrompt(line).rest),
    );
    const convinced = layout !== undefined && layout.score >= CONVINCING;
    if (!convinced && !lastChance) return;
    if (inSource && !convinced) throw new Unreadable("source-code");
    if (!layout) throw new Unreadable("no-moves");
    if (layout.ambiguous) throw new Unreadable("ambiguous-columns");
    if (!layout.ordered && (this.demands.to ?? this.demands.from) !== undefined)
      throw new Unreadable("unknown-peg-order");

    this.layout = layout;
    this.reader = new Reader(layout, inSource);
    for (const line of this.sample.splice(0)) this.read(line, this.reader);
  }

  private read({ text, line, continues }: Numbered, reader: Reader): void {
    const pieces = [
      ...piecesOf(this.carried + text, (part) => reader.classify(clean(part)).kind === "moves"),
    ];
    this.carried = continues ? (pieces.pop() as string) : "";
    for (const piece of pieces) {
      for (const { from, to, disk } of reader.take(clean(piece), line)) {
        const hop = { from: PEGS[from] as Peg, to: PEGS[to] as Peg };
        this.firstHop ??= hop;
        this.referee ??= new Referee(replayPuzzle(this.demands, hop));
        this.referee.play(from, to, disk, line);
        if (this.listener?.(hop, line) === false) this.listener = undefined;
      }
    }
  }
}
