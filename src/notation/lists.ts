import { legalMoves, type Place, passes, Unreadable } from "../judge/report.ts";
import type { Demands, Judgement } from "../judge/verdict.ts";
import { type Break, isBlank, type Layout, startsList } from "./breaks.ts";
import { type Entry, isMove, placeOf } from "./entries.ts";
import { List, mayBeHalfAMove, type Outcome } from "./list.ts";
import type { MoveSink } from "./shortcut.ts";
import { FRAME } from "./words.ts";

/** Of a longer stretch of prose, only the two ends are kept. */
const MOST_NOTES = 400;

const isSuspect = ({ kind }: Entry): boolean => kind !== "note" && kind !== "crash";

/** A blank line, a prompt, a total, or what a console puts around any run. */
const isFrame = (note: Entry): boolean => {
  const { total, loneNumber, asksForSize, isTableHeader } = note.statement ?? {};
  return (
    isBlank(note) ||
    (total ?? loneNumber) !== undefined ||
    asksForSize ||
    isTableHeader ||
    FRAME.test(note.text)
  );
};

/** The suspects at the start of some notes that no prose parts from the list. */
function adjoining(notes: readonly Entry[]): Entry[] {
  const end = notes.findIndex((note) => !isBlank(note) && !isSuspect(note));
  return notes.slice(0, end < 0 ? undefined : end).filter(isSuspect);
}

export interface Reported {
  readonly list: List;
  readonly judgement: Judgement;
}

/** Parts a text's entries into lists, judges each, and reports on the first that fails, else the last. */
export class Lists {
  /** The lines that could be moves, and were not played. */
  readonly likelyMoves: Entry[] = [];
  readonly unlikelyMoves: Entry[] = [];
  current: List | undefined;
  count = 0;
  crash: Place | undefined;

  private readonly notes: Entry[] = [];
  private lastMove: Entry | undefined;
  /** A break waits for the next move, because two moves tell a new start from a list that goes on. */
  private waiting: Break | undefined;
  private readonly outcomes: Partial<Record<"failed" | "failedDemand" | "ofDemandedSize", Outcome>> = {};

  constructor(
    readonly demands: Demands,
    readonly layout: Layout,
    private readonly keep: number,
    /** The suspects to play as moves. Undefined for a text too long to read again, in which any likely move is a doubt. */
    private readonly alsoPlayed: readonly Entry[] | undefined,
  ) {}

  /** Where moves may go unread; nowhere while a move's meaning depends on the lines before it. */
  get sink(): MoveSink | undefined {
    const { current } = this;
    const isSettled = this.notes.length === 0 && !this.waiting && current?.first.move;
    return isSettled && current.moves.length >= this.keep ? current.judge.referee : undefined;
  }

  push(entry: Entry, isSampled = false): void {
    const { notes } = this;
    if (!isMove(entry)) {
      if (entry.kind === "crash") this.crash ??= placeOf(entry);
      if (notes.push(entry) > 2 * MOST_NOTES) notes.splice(MOST_NOTES / 2, MOST_NOTES);
      return;
    }
    this.settleBreak(entry);
    // Past the sample the shortcut would miss step numbers that start again, and both paths must agree.
    const countsAgain = isSampled && entry.step !== undefined && entry.step === this.current?.first.step;
    const goesOn = !countsAgain && notes.length === 0 && !entry.piles && entry.style === this.lastMove?.style;
    this.lastMove = entry;
    if (this.current && goesOn) this.current.play(entry);
    else this.waiting = { notes: notes.splice(0), move: entry };
  }

  /** Throws where the text cannot be judged. */
  finish(): Reported {
    this.settleBreak(undefined);
    const crashed = this.crash && new Unreadable("crash", this.crash);
    if (!this.current) throw crashed ?? new Unreadable("no-moves");
    this.weighBelow(this.current, this.notes);
    const last = this.close(this.current, this.notes);
    const { failed, failedDemand, ofDemandedSize } = this.outcomes;
    // Of runs at several sizes, a demanded size picks one, and the others are still judged at their own.
    const picksSize = this.count > 1 && ofDemandedSize;
    const outcome = picksSize ? (failed ?? ofDemandedSize) : (failedDemand ?? last);
    const { list } = outcome;
    const judgement = picksSize && outcome !== ofDemandedSize ? outcome.own : outcome.demanded;
    // Rule 4: a crash is never a pass.
    if (crashed && judgement.verdict !== "illegal") throw crashed;
    if (list.doubt) throw list.doubt;

    // Rule 3: a few legal moves are no accident. With fewer, the form must vouch for the list, and for a fault no less.
    const { moves } = judgement;
    const standsAlone =
      this.count === 1 && [...list.above.filter((note) => !isSuspect(note)), ...this.notes].every(isFrame);
    const { isPlain, hasKnownOrder } = list.first.style ?? {};
    const repeats = list.lineCount > 2 || moves > 6 || (moves > 2 && standsAlone && hasKnownOrder);
    const isVouchedFor =
      outcome.hasStatedSize || this.demands.disks !== undefined || (isPlain && (standsAlone || moves > 1));
    if (legalMoves(judgement) < 3 && !repeats && !isVouchedFor)
      throw new Unreadable("too-short", placeOf(list.first));
    return { list, judgement };
  }

  private settleBreak(next: Entry | undefined): void {
    const { waiting, current } = this;
    if (!waiting) return;
    this.waiting = undefined;
    if (current && !startsList(current, waiting, next, this.layout)) this.weighInside(current, waiting);
    else this.open(waiting);
    this.current?.play(waiting.move);
  }

  private open({ notes, move }: Break): void {
    const before = this.current;
    if (before && !before.judge.hasTower()) this.weighBelow(before, notes);
    const sizeBefore = before && this.close(before, []).own.disks;
    const above = notes.flatMap((note) => {
      const { title, size, total, loneNumber } = note.statement ?? {};
      // A total, or the size that the last list had, may sum that list up. A call's size may be anything.
      if (before && (total ?? loneNumber) !== undefined) return [];
      const maySumUp = size === sizeBefore && !before?.header.some((own) => own.title === title);
      const isInPassing = title && (maySumUp || this.layout.showsCalls);
      return isInPassing ? { ...note, statement: { ...note.statement, isExplicit: false } } : note;
    });
    const list = new List(++this.count, move, above, this.demands, this.keep);
    this.current = list;
    // A list that is numbered from its start has no move above it.
    for (const note of adjoining([...notes].reverse()).reverse())
      if (!note.move || (move.step ?? 2) > 1) this.weigh(list, note, note.step === (move.step ?? 0) - 1);
  }

  private weighInside(list: List, { notes, move }: Break): void {
    // Step numbers that go on unbroken show that no move lies between.
    const isUnbroken = move.step === list.nextStep;
    for (const note of notes) {
      if (isUnbroken && (note.move || !isSuspect(note))) continue;
      const hasNextStep = move.step !== undefined && note.step === list.nextStep;
      if ((hasNextStep && !note.move) || (mayBeHalfAMove(note, move) && !this.layout.isSpaced))
        list.castDoubt("damaged-move", note);
      else this.weigh(list, note, hasNextStep || note.kind === "reworded");
    }
  }

  private weighBelow(list: List, notes: readonly Entry[]): void {
    for (const note of adjoining(notes)) {
      const hasNextStep = note.step === list.nextStep;
      // Below numbered moves, a line with no number is no move, unless the list needs it.
      const isUnnumbered = list.first.step !== undefined && !hasNextStep;
      this.weigh(
        list,
        note,
        hasNextStep && (note.move?.disk !== -1 || note.kind === "reworded"),
        isUnnumbered,
      );
    }
  }

  /** Plays a note that is proved to be a move, and lets any other suspect cast its doubt. */
  private weigh(list: List, note: Entry, isProved: boolean, isUnlikely = false): void {
    const { kind, move } = note;
    const isLikely = !isUnlikely && kind !== "unlikely-move";
    if (kind === "damaged-move" || kind === "fourth-peg") list.castDoubt(kind, note);
    else if (move && (isProved || this.alsoPlayed?.includes(note))) list.play(note);
    else if (move && isLikely && !this.alsoPlayed) list.castDoubt("move-or-remark", note);
    else if (move && this.alsoPlayed && !list.judge.fault())
      (isLikely ? this.likelyMoves : this.unlikelyMoves).push(note);
  }

  private close(list: List, below: readonly Entry[]): Outcome {
    const outcome = list.close(below);
    if (list.doubt || !passes(outcome.own)) this.outcomes.failed ??= outcome;
    if (list.doubt || !passes(outcome.demanded)) this.outcomes.failedDemand ??= outcome;
    if (outcome.own.disks === this.demands.disks) this.outcomes.ofDemandedSize = outcome;
    return outcome;
  }
}
