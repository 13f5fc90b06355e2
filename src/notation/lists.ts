import { disksOf, isTower } from "../judge/piles.ts";
import {
  type HowRead,
  legalMoves,
  MOST_AFTER_ILLEGAL,
  type Place,
  passes,
  Unreadable,
} from "../judge/report.ts";
import type { Demands, Judgement } from "../judge/verdict.ts";
import { ALL_PEGS, type Peg } from "../puzzle/position.ts";
import { CLASSIC } from "../puzzle/rule-sets.ts";
import { statementsOf } from "./claims.ts";
import type { Entry } from "./entries.ts";
import { hopOf, List, type Outcome, placeOf } from "./list.ts";
import type { MoveSink } from "./shortcut.ts";
import type { ListStyle } from "./wording.ts";
import { FRAME } from "./words.ts";

/** Of a longer stretch of prose, only the two ends are kept. */
const MOST_NOTES = 400;

/** One way to read a text's doubtful lines. */
export interface Choice {
  /** The suspected clauses that are played as moves. Without it, they cast doubt. */
  readonly plays?: (entry: Entry) => boolean;
  /** Each move goes from its second peg to its first. */
  readonly backwards?: boolean;
}

export interface Habits {
  /** Sizes between the moves belong to calls, and start no run. */
  readonly nested: boolean;
  /** Most moves have other lines between them, so such lines start no run either. */
  readonly spaced: boolean;
}

export const isMove = ({ move, suspicion, piles }: Entry): boolean =>
  piles !== undefined || (move !== undefined && !suspicion);
const isBlank = ({ text }: Entry): boolean => !/[\p{L}\d→>]|^\.{3}/u.test(text);

/** The suspects at one end of some notes that no prose parts from the list. */
function touching(notes: readonly Entry[]): Entry[] {
  const end = notes.findIndex((note) => !isBlank(note) && !note.suspicion);
  return notes.slice(0, end < 0 ? undefined : end).filter(({ suspicion }) => suspicion);
}

/** Parts a text's entries into lists, judges each, and reports on the first that fails, else the last. */
export class Lists {
  /** The clauses that could be moves, and those that only a fault needs cleared. */
  readonly strays: Entry[] = [];
  readonly remarks: Entry[] = [];
  /** That of the last move. */
  style: ListStyle | undefined;
  private list: List | undefined;
  private notes: Entry[] = [];
  /** A move after a break waits for the next, because two moves tell a new start from a list that goes on. */
  private held: { move: Entry; notes: Entry[] } | undefined;
  private readonly found: { failed?: Outcome; failedDemand?: Outcome; matching?: Outcome; last?: Outcome } =
    {};
  private readonly numbers = new WeakMap<List, number>();
  private lists = 0;
  private crash: Entry | undefined;
  private ignored = 0;
  private lastLine = 0;
  private prose = false;

  constructor(
    private readonly demands: Demands,
    private readonly habits: Habits,
    private readonly keep: number,
    private readonly choice: Choice = {},
  ) {}

  get example(): string | undefined {
    return this.list && placeOf(this.list.first).text;
  }

  /** Where moves may go unread; nowhere while a move's meaning depends on the lines before it. */
  get sink(): MoveSink | undefined {
    const { list } = this;
    return this.notes.length === 0 && !this.held && list?.first.move && list.moves.length >= this.keep
      ? list.judge.referee
      : undefined;
  }

  /** Whether the limit on counting after an illegal move is reached at this line. */
  isPastLimit(line: number): boolean {
    const fault = this.list?.judge.fault();
    return (
      fault !== undefined &&
      Math.max(line - fault.line, (this.list as List).count - fault.move) > MOST_AFTER_ILLEGAL
    );
  }

  /** `sampled` entries are few, so each one's step number and wording is looked at. */
  push(entry: Entry, sampled: boolean): void {
    if (!isMove(entry)) {
      if (entry.crash) this.crash ??= entry;
      if (entry.text && entry.line !== this.lastLine) this.ignored++;
      this.lastLine = entry.line;
      if (this.notes.push(entry) > 2 * MOST_NOTES) this.notes.splice(MOST_NOTES / 2, MOST_NOTES);
      return;
    }
    if (this.notes[this.notes.length - 1]?.line === entry.line && entry.text) this.ignored--;
    this.lastLine = entry.line;
    this.release(entry);
    const { list } = this;
    const breaks =
      this.notes.length > 0 ||
      entry.piles ||
      entry.style !== this.style ||
      (sampled && entry.step === list?.first.step && entry.step !== undefined);
    this.style = entry.style;
    if (list && !breaks) this.play(entry);
    else this.held = { move: entry, notes: this.notes.splice(0) };
  }

  private release(next: Entry | undefined): void {
    if (!this.held) return;
    const { move, notes } = this.held;
    this.held = undefined;
    if (this.list && !this.startsAnew(this.list, notes, move, next)) this.takeInside(this.list, notes, move);
    else this.open(notes, move);
    this.play(move);
  }

  private play(entry: Entry): void {
    const { move } = entry;
    this.list?.see(
      move && this.choice.backwards ? { ...entry, move: { ...move, from: move.to, to: move.from } } : entry,
    );
  }

  private startsAnew(list: List, notes: readonly Entry[], entry: Entry, next: Entry | undefined): boolean {
    const { judge, first } = list;
    const titles = this.habits.nested ? [] : statementsOf(notes).filter(({ firm, title }) => firm && title);
    if (entry.piles)
      return (
        list.count > 0 &&
        isTower(entry.piles) &&
        (titles.length > 0 ||
          String(disksOf(entry.piles)) !== String(disksOf(first.piles ?? [])) ||
          (judge.hasTower() &&
            list.count > 2 &&
            entry.piles[ALL_PEGS.indexOf(judge.first?.from as Peg)]?.length !== 0))
      );
    if (String(entry.style?.pegs) !== String(first.style?.pegs)) return true;
    if (entry.step === list.nextStep) return false;
    if (
      titles.some(({ title, start }) => list.header.some((own) => own.title === title && own.start === start))
    )
      return true;

    const hops = [entry, next].flatMap((one) => (one?.move ? [hopOf(one.move)] : []));
    // Under other rules, a list can go on from a tower just as a new one begins.
    if ((this.demands.rules ?? CLASSIC) !== CLASSIC) {
      if (hops[0]?.from !== judge.first?.from || !judge.hasTower()) return false;
      if (!judge.allows(hops) || (entry.step !== undefined && entry.step === first.step)) return true;
      if (!this.habits.spaced) list.restart ??= entry;
      return false;
    }
    // A new tower's first two moves both leave its peg, which no list that goes on from a tower can do.
    if (hops.length < 2 || hops.some(({ from }) => from !== judge.first?.from) || judge.allows(hops))
      return false;
    if (
      titles.length > 0 ||
      (entry.step !== undefined && entry.step === first.step) ||
      entry.style !== first.style
    )
      return true;
    if (this.habits.spaced && !judge.hasTower()) return false;
    if (judge.hasTower() && (!this.habits.spaced || list.count > 2)) return true;
    const said = notes.find((note) => !isBlank(note));
    if (said && !this.habits.spaced) list.suspect("several-lists", said);
    return false;
  }

  private open(notes: readonly Entry[], move: Entry): void {
    const before = this.list && this.close(this.list, notes);
    // A size that the last list had may be its summary, and one of a call's may be anything.
    const above = notes.map((note) =>
      note.statement?.title &&
      (this.habits.nested ||
        (note.statement.size === before?.own.disks &&
          !this.list?.header.some(({ title }) => title === note.statement?.title)))
        ? { ...note, statement: { ...note.statement, firm: false } }
        : note,
    );
    this.prose ||= notes.some((note) => !isBlank(note) && !note.suspicion && !isAboutTheRun(note));
    const list = new List(
      move,
      before
        ? above.filter(({ statement }) => statement?.total === undefined && statement?.alone === undefined)
        : above,
      this.demands,
      this.keep,
    );
    this.list = list;
    this.numbers.set(list, ++this.lists);
    // A list that is numbered from its start has no move above it.
    const suspects = touching([...notes].reverse()).filter((note) => !note.move || (move.step ?? 2) > 1);
    this.weigh(list, suspects.reverse(), (note) => note.step === (move.step ?? 0) - 1);
    this.remarks.push(...notes.filter((note) => note.move).slice(-2));
  }

  private takeInside(list: List, notes: readonly Entry[], move: Entry): void {
    // Step numbers that go on unbroken show that no move lies between.
    const unbroken = move.step === list.nextStep;
    const numbered = (note: Entry): boolean => move.step !== undefined && note.step === list.nextStep;
    for (const note of notes) {
      const lost =
        note.statement?.alone !== undefined &&
        note.statement.alone <= 3 &&
        move.style?.bare &&
        !this.habits.spaced;
      if (unbroken && note.suspicion !== "damaged" && note.suspicion !== "fourth-peg") continue;
      if (lost || (numbered(note) && !note.move)) list.suspect("damaged-move", note);
      else this.weigh(list, [note], (one) => one.suspicion === "variant" || numbered(one));
    }
  }

  /** Plays the suspects that are proved to be moves, and lets the others cast their doubt. */
  private weigh(list: List, suspects: readonly Entry[], isProved: (note: Entry) => boolean): void {
    for (const note of suspects) {
      if (note.suspicion === "damaged") list.suspect("damaged-move", note);
      else if (note.suspicion === "fourth-peg") list.suspect("fourth-peg", note);
      else if (!note.move) continue;
      else if (isProved(note) || this.choice.plays?.(note)) this.play(note);
      else if (list.judge.fault()) continue;
      else if (note.suspicion === "remark") this.remarks.push(note);
      else if (this.choice.plays) this.strays.push(note);
      else list.suspect("move-or-remark", note);
      this.remarks.splice(MOST_NOTES);
    }
  }

  private close(list: List, notes: readonly Entry[]): Outcome {
    // Below numbered moves, a line with no number is no move, unless the list needs it.
    const below = touching(notes).map(
      (note): Entry =>
        note.move && list.first.step !== undefined && note.step !== list.nextStep
          ? { ...note, suspicion: "remark" }
          : note,
    );
    if (notes === this.notes || !list.judge.hasTower())
      this.weigh(
        list,
        below,
        (note) => note.step === list.nextStep && (note.move?.disk !== -1 || note.suspicion === "variant"),
      );

    const outcome = list.close(notes === this.notes ? notes : []);
    const { found } = this;
    if (outcome.doubt || !passes(outcome.own)) found.failed ??= outcome;
    if (outcome.doubt || !passes(outcome.demanded)) found.failedDemand ??= outcome;
    if (outcome.own.disks === this.demands.disks) found.matching = outcome;
    found.last = outcome;
    return outcome;
  }

  /** Throws where the text cannot be judged. */
  finish(): Finding {
    this.release(undefined);
    const { found, crash } = this;
    const crashed = crash && new Unreadable("crash", placeOf(crash));
    if (!this.list) throw crashed ?? new Unreadable("no-moves");
    this.close(this.list, this.notes);
    // Of runs at several sizes, a demanded size picks one, and the others are still judged at their own.
    const byOwnSize = this.lists > 1 && found.matching !== undefined;
    const outcome = ((byOwnSize ? (found.failed ?? found.matching) : found.failedDemand) ??
      found.last) as Outcome;
    const { list, doubt, stated } = outcome;
    const judgement = byOwnSize && outcome !== found.matching ? outcome.own : outcome.demanded;
    if (crashed && judgement.verdict !== "illegal") throw crashed;
    if (doubt) throw doubt;

    const alone =
      this.lists === 1 && !this.prose && this.notes.every((note) => isBlank(note) || isAboutTheRun(note));
    const sized = stated || this.demands.disks !== undefined;
    // A few legal moves are no accident. With fewer, the form must vouch for the list, and for a fault no less.
    const legal = legalMoves(judgement);
    const { plain, ordered } = list.first.style ?? {};
    const repeats = list.lines > 2 || judgement.moves > 6 || (judgement.moves > 2 && alone && ordered);
    if (legal < 3 && !sized && !repeats && !(plain && (alone || judgement.moves > 1)))
      throw new Unreadable("too-short", placeOf(list.first));
    return {
      judgement,
      list,
      ignoredLines: this.ignored,
      crash: crash && placeOf(crash),
      place: this.lists > 1 ? { number: this.numbers.get(list) as number, of: this.lists } : undefined,
    };
  }
}

const isAboutTheRun = ({ statement, text }: Entry): boolean =>
  statement?.total !== undefined ||
  statement?.alone !== undefined ||
  Boolean(statement?.asks || statement?.heads) ||
  FRAME.test(text);

export interface Finding {
  readonly judgement: Judgement;
  readonly list: List;
  readonly ignoredLines: number;
  readonly crash?: Place;
  readonly place?: HowRead["list"];
}
