export type { Cause, Encoding, Problem, UnreadableReport, Verdict } from "./judge/report.ts";
export { type CheckOptions, check } from "./library/check.ts";
export { type ErrorCode, HanoiError } from "./library/error.ts";
export { distance, type Puzzle, type Solution, solve } from "./library/solve.ts";
export { type Step, type Steps, TowerOfHanoi, TowerOfHanoi as default } from "./library/tower-of-hanoi.ts";
export type {
  Detour,
  HowRead,
  IllegalMove,
  IllegalReason,
  JudgedReport,
  Move,
  MoveError,
  Peg,
  Report,
  Rules,
} from "./library/types.ts";
