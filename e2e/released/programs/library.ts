// A user's program that leans on every released type. It is compiled, and never run.
import Default, {
  type Cause,
  type CheckOptions,
  check,
  type Detour,
  distance,
  type Encoding,
  type ErrorCode,
  HanoiError,
  type HowRead,
  type IllegalMove,
  type IllegalReason,
  type JudgedReport,
  type Move,
  type MoveError,
  type Peg,
  type Problem,
  type Puzzle,
  type Report,
  type Solution,
  type Step,
  type Steps,
  solve,
  TowerOfHanoi,
  type UnreadableReport,
  type Verdict,
} from "hanoi-lab";

/** Compiles only for the very same type, so a union that grows, shrinks or turns into `any` fails. */
declare function is<Expected>(): <Actual extends [] | NonNullable<unknown> | null | undefined>(
  value: Actual,
  ...same: 0 extends 1 & Actual ? [never] : [Actual, Expected] extends [Expected, Actual] ? [] : [never]
) => void;

type Letter = "A" | "B" | "C";
type Judged = "optimal" | "solved" | "incomplete" | "illegal";

export function solving(): void {
  const puzzles: Puzzle[] = [{}, { disks: 3, from: "A", to: "CCC" }];
  const solution: Solution = solve(puzzles[0]);
  is<bigint>()(solution.length);
  is<string>()(solution.positionAt(1));
  is<string>()(solution.positionAt(1n));
  is<Move>()(solution.moveAt(0));
  is<Move>()(solve({ disks: 3 }).moveAt(0n));
  for (const move of solve({ from: "CCA", to: "AAC" }))
    is<{ disk: number; from: Letter; to: Letter }>()(move);
  is<bigint>()(distance("CCA", "AAC"));
}

export function classroom(): void {
  const tower: TowerOfHanoi = new Default(3, "A", "B", "C");
  is<[number, string, string, string]>()([tower.disks, tower.source, tower.helper, tower.dest]);
  const steps: Steps<number> = new TowerOfHanoi(3, 1, 2, 3).start();
  is<{ totalSteps: number; steps: Step<number>[] }>()(steps);
  is<{ source: number; dest: number }>()(steps.steps[0]);
}

export function checking(peg: Peg, verdict: Verdict): void {
  const options: CheckOptions = { disks: 3, from: "A", to: "C" };
  const report = check("A -> C");
  is<Letter>()(peg);
  is<Judged | "unreadable">()(verdict);
  is<Report>()(check(new Uint8Array(), options));
  if (report.verdict === "unreadable") is<UnreadableReport>()(report);
  else is<JudgedReport>()(report);
}

export function judged(report: JudgedReport): void {
  is<Judged>()(report.verdict);
  is<[number, number, string, number | null]>()([
    report.disks,
    report.moves,
    report.shortest,
    report.firstIllegal,
  ]);
  is<[string, string, HowRead]>()([report.from, report.to, report.read]);
  is<IllegalMove | undefined>()(report.illegal);
  is<Detour | undefined>()(report.detour);
  is<number | undefined>()(report.extra);
  is<string | undefined>()(report.remaining);
}

export function details(read: HowRead, illegal: IllegalMove, detour: Detour): void {
  is<Encoding>()(read.encoding);
  is<Record<Letter, string>>()(read.pegs);
  is<{ line: number; text: string; from: Letter; to: Letter }>()(read.first);
  is<number>()(read.ignoredLines);
  is<"none" | "from-1" | "from-0" | "from-largest">()(read.numbering);
  is<[number, number, Letter, Letter]>()([illegal.move, illegal.line, illegal.from, illegal.to]);
  is<[IllegalReason, string]>()([illegal.reason, illegal.position]);
  is<[number, number, Move | undefined]>()([detour.move, detour.line, detour.better]);
}

export function refused(report: UnreadableReport): void {
  const { cause, line, text, example } = report.problem;
  is<[null, 0, null, null]>()([report.disks, report.moves, report.shortest, report.firstIllegal]);
  is<Problem>()(report.problem);
  is<[Cause, number | undefined, string | undefined, string]>()([cause, line, text, example]);
}

export function failing(error: HanoiError, broken: MoveError, reason: IllegalReason): Error {
  is<ErrorCode>()(error.code);
  is<
    | { code: "same-peg"; peg: Letter }
    | { code: "empty-peg"; peg: Letter }
    | { code: "larger-on-smaller"; disk: number; onto: number }
  >()(broken);
  is<MoveError | { code: "not-on-top"; named: number; top: number }>()(reason);
  return new HanoiError("bad-disks", "message");
}

// These lists of reasons may grow, but lose no member.
export const causes: Cause[] = [
  "empty",
  "binary",
  "line-too-long",
  "no-moves",
  "source-code",
  "damaged-move",
  "move-or-remark",
  "several-lists",
  "ambiguous-columns",
  "unknown-peg-order",
  "too-many-disks",
];
export const codes: ErrorCode[] = [
  "bad-argument",
  "bad-disks",
  "bad-position",
  "size-mismatch",
  "bad-index",
  "bad-pegs",
  "too-many-steps",
];
export const encodings: Encoding[] = ["utf-8", "utf-16le", "utf-16be", "gbk", "windows-1252"];
export const disksBy: HowRead["disksBy"][] = ["option", "stated", "named", "moved"];
export const goalBy: HowRead["goalBy"][] = ["option", "default", "reached", "nearest"];
