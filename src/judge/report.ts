import { ALL_PEGS, type Move, type Peg } from "../puzzle/position.ts";
import type { RulesId } from "../puzzle/rule-sets.ts";
import type { MoveError } from "../puzzle/rules.ts";

/** `solved` is legal and complete, but longer than `optimal`. */
export type Verdict = "optimal" | "solved" | "incomplete" | "illegal" | "unreadable";

export const passes = ({ verdict }: { readonly verdict: string }): boolean =>
  verdict === "optimal" || verdict === "solved";

/** How many moves came before the first illegal one. */
export const legalMoves = ({ firstIllegal, moves }: Pick<JudgedReport, "firstIllegal" | "moves">): number =>
  firstIllegal === null ? moves : firstIllegal - 1;

/** After an illegal move, this many more moves or lines are read. A program in a loop may print for ever. */
export const MOST_AFTER_ILLEGAL = 2 ** 20;

/** Names by peg, for as many pegs as there are names. */
export const pegNames = (names: readonly string[]): HowRead["pegs"] =>
  Object.fromEntries(names.map((name, index) => [ALL_PEGS[index], name]));

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "gbk" | "windows-1252";

/** Why a text could not be judged. */
export type Cause =
  | "empty"
  | "binary"
  | "line-too-long"
  | "no-moves"
  | "source-code"
  | "damaged-move"
  | "move-or-remark"
  | "several-lists"
  | "ambiguous-columns"
  | "unknown-peg-order"
  | "too-many-disks"
  | "crash"
  | "fourth-peg"
  | "not-one-move"
  | "size-in-doubt"
  | "disks-in-twos"
  | "too-short"
  | "lost-characters";

/** A line of the text, counted from 1. `text` is cut short and holds no control characters. */
export interface Place {
  readonly line: number;
  readonly text?: string;
}

export interface Problem extends Partial<Place> {
  readonly cause: Cause;
  /** A line that would be read, from the text itself where it has one. */
  readonly example: string;
}

/** How the text was read. */
export interface HowRead {
  readonly encoding: Encoding;
  /** The text's own names for the pegs. */
  readonly pegs: Readonly<Record<Peg, string>>;
  readonly numbering: "none" | "from-1" | "from-0" | "from-largest";
  /** Set where the text names its disks by size. They stand for disks 1, 2, 3 and so on. */
  readonly sizes?: readonly number[];
  /** The first line with a move, and how that move was taken. */
  readonly first: Required<Place> & { readonly from: Peg; readonly to: Peg };
  /** Prompts, titles, totals and remarks; blank lines are not counted. */
  readonly ignoredLines: number;
  readonly disksBy: "option" | "stated" | "named" | "moved";
  /** `reached`: the tower ends there. `nearest`: it is the closer of the two other pegs. */
  readonly goalBy: "option" | "stated" | "default" | "reached" | "nearest";
  /** Set where the text shows the board after each move, and names no moves. */
  readonly boards?: true;
  /** Set where the text has several lists. The report is of the first that fails, else of the last. */
  readonly list?: { readonly number: number; readonly of: number };
}

export type IllegalReason =
  MoveError | { readonly code: "not-on-top"; readonly named: number; readonly top: number };

export interface IllegalMove {
  /** Counted from 1. */
  readonly move: number;
  readonly line: number;
  readonly from: Peg;
  readonly to: Peg;
  /** Disks are numbered as ever, from 1 for the smallest, except `named` and `top`, which are the text's own. */
  readonly reason: IllegalReason;
  /** The position just before the move. */
  readonly position: string;
}

/** The first move that did not bring the goal closer. */
export interface Detour {
  readonly move: number;
  readonly line: number;
  /** The shortest way's move at that point; absent where the puzzle was already solved. */
  readonly better?: Move;
}

export interface JudgedReport {
  readonly verdict: Exclude<Verdict, "unreadable">;
  readonly disks: number;
  /** All the moves in the list, also those after an illegal one. */
  readonly moves: number;
  /** The list goes on past the limit on counting after an illegal move, so `moves` is too low. */
  readonly countStopped?: true;
  /** A line after the illegal move, which shows that the program crashed. */
  readonly crash?: Place;
  /** The fewest moves possible, as a decimal string. */
  readonly shortest: string;
  readonly firstIllegal: number | null;
  readonly from: string;
  readonly to: string;
  /** Absent for classic rules. */
  readonly rules?: RulesId;
  /** Other rules, under which this list is a shortest solution. */
  readonly shortestUnder?: RulesId;
  readonly read: HowRead;
  readonly illegal?: IllegalMove;
  /** For `solved`: the moves beyond the fewest. */
  readonly extra?: number;
  readonly detour?: Detour;
  /** For `incomplete`: the moves still needed, as a decimal string. Absent where a search could not count them. */
  readonly remaining?: string;
}

export interface UnreadableReport {
  readonly verdict: "unreadable";
  readonly disks: null;
  readonly moves: 0;
  readonly shortest: null;
  readonly firstIllegal: null;
  readonly problem: Problem;
  /** Other rules, under which this list is a shortest solution. */
  readonly shortestUnder?: RulesId;
}

/** What `check` finds. It is plain data, and survives `JSON.stringify`. */
export type Report = JudgedReport | UnreadableReport;

/** Ends the reading of a text; the checker turns it into a report. */
export class Unreadable extends Error {
  constructor(
    readonly reason: Cause,
    readonly place?: Place,
  ) {
    super(reason);
  }
}

export function unreadable(cause: Cause, place?: Place, example = "A -> C"): UnreadableReport {
  return {
    verdict: "unreadable",
    disks: null,
    moves: 0,
    shortest: null,
    firstIllegal: null,
    problem: { cause, ...place, example },
  };
}

/** Someone's text made safe to print: no control or direction characters. */
export const printable = (text: string): string =>
  text.replace(/\t/g, " ").replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\ufffd");

export const excerpt = (text: string): string => printable(text.length > 80 ? `${text.slice(0, 80)}…` : text);
