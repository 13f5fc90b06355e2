export type {
  Cause,
  Detour,
  Encoding,
  HowRead,
  IllegalMove,
  IllegalReason,
  JudgedReport,
  Problem,
  Report,
  UnreadableReport,
  Verdict,
} from "./judge/report.ts";
export { type CheckOptions, check } from "./library/check.ts";
export { type ErrorCode, HanoiError } from "./library/error.ts";
export { distance, type Puzzle, type Solution, solve } from "./library/solve.ts";
export { type Step, type Steps, TowerOfHanoi, TowerOfHanoi as default } from "./library/tower-of-hanoi.ts";
export type { Move, Peg } from "./puzzle/position.ts";
export type { MoveError } from "./puzzle/rules.ts";
