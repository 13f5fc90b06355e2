import { bundleIn, type Goal } from "../puzzle/bundle.ts";
import { hintFor } from "../puzzle/hint.ts";
import {
  type Hop,
  otherPeg,
  type Peg,
  type Position,
  pegOf,
  tower,
  towerPeg,
  withBundle,
  withDisk,
} from "../puzzle/position.ts";
import { ok, type Result } from "../puzzle/result.ts";
import { CLASSIC } from "../puzzle/rule-sets.ts";
import { legalMove, type MoveError } from "../puzzle/rules.ts";
import { fewestMoves, solverFor } from "../puzzle/solvers/shortest.ts";
import type { BoardBeat } from "./stops.ts";

/** Where a beat stands that is played on the board. */
export interface Round {
  readonly beat: BoardBeat;
  readonly position: Position;
  /** Single moves, also those of a bundle that moved itself. */
  readonly moves: number;
  /** The beat's goal, and then that of each bundle that is open. `since` and `from` are the moves and its disks as it was set. */
  readonly goals: readonly (Goal & { readonly since: number; readonly from: Position })[];
  /** Bundles up to this size move themselves. */
  readonly known: number;
}

export const startRound = (beat: BoardBeat): Round => ({
  beat,
  position: beat.from,
  moves: 0,
  goals: [{ disks: beat.from.length, to: beat.to, since: 0, from: beat.from }],
  known: beat.known ?? 1,
});

export const goalOf = ({ goals }: Round): Round["goals"][number] =>
  goals[goals.length - 1] as Round["goals"][number];

/** An open bundle is a puzzle of its own, so the larger disks are out of sight. */
export const inView = (round: Round): Position => round.position.slice(0, goalOf(round).disks) as Position;

/** The position that ends the puzzle in view. */
export function aimOf(round: Round): Position {
  const { disks, to } = goalOf(round);
  const stands = pegOf(round.position, disks);
  if (round.beat.elephant !== "alone") return tower(disks, to);
  return stands === to ? round.position : withBundle(tower(disks, to), disks - 1, otherPeg(stands, to));
}

const movesBetween = ({ rules }: BoardBeat, from: Position, to: Position): number =>
  Number(fewestMoves({ from, to, rules }));

export const isReached = (round: Round): boolean => inView(round) === aimOf(round);
export const isWon = (round: Round): boolean => round.goals.length === 1 && isReached(round);
export const fewestFor = (beat: BoardBeat): number => movesBetween(beat, beat.from, aimOf(startRound(beat)));

/** A size is mastered once a tower of it has been moved in the fewest moves. */
function afterMoves(round: Round, position: Position, moves: number): Round {
  const next = { ...round, position, moves: round.moves + moves };
  const { disks, since, from } = goalOf(next);
  const masters =
    round.beat.known !== undefined &&
    towerPeg(from) &&
    isReached(next) &&
    next.moves - since === movesBetween(round.beat, from, aimOf(next));
  return masters ? { ...next, known: Math.max(next.known, disks) } : next;
}

export function playHop(round: Round, hop: Hop): Result<Round, MoveError> {
  const move = legalMove(inView(round), hop, round.beat.rules);
  return move.ok ? ok(afterMoves(round, withDisk(round.position, move.value.disk, hop.to), 1)) : move;
}

/** The bundle moves itself to a peg, or else opens as a puzzle with that goal. */
export function sendBundle(round: Round, to: Peg): Round {
  const disks = bundleIn(inView(round));
  if (to === pegOf(round.position, 1)) return round;
  const sent = withBundle(round.position, disks, to);
  return disks <= round.known
    ? afterMoves(round, sent, movesBetween(round.beat, round.position, sent))
    : {
        ...round,
        goals: [
          ...round.goals,
          { disks, to, since: round.moves, from: round.position.slice(0, disks) as Position },
        ],
      };
}

/** Back to the goal that waits. */
export const closeBundle = (round: Round): Round => ({ ...round, goals: round.goals.slice(0, -1) });

/** An act is a hop such as `AC`, the peg that the bundle is sent to, or `close`. Undefined where it cannot be done. */
export function afterAct(round: Round, act: string): Round | undefined {
  const pegs: readonly string[] = (round.beat.rules ?? CLASSIC).pegs;
  if (isReached(round)) return act === "close" && round.goals.length > 1 ? closeBundle(round) : undefined;
  const [from, to] = [...act] as [Peg, Peg?];
  if (act.length > 2 || ![...act].every((peg) => pegs.includes(peg)) || !from) return undefined;
  if (to) {
    const next = playHop(round, { from, to });
    return next.ok ? next.value : undefined;
  }
  const next =
    round.beat.known !== undefined && bundleIn(inView(round)) > 1 ? sendBundle(round, from) : round;
  return next === round ? undefined : next;
}

/** The best thing to do now: with `bundle`, by the bundle tool. Undefined once the goal in view is reached. */
export function nextStep(round: Round): (Hop & { readonly bundle?: boolean }) | undefined {
  const position = inView(round);
  const hint = hintFor(position, aimOf(round), solverFor(round.beat.rules));
  const move = hint?.move;
  const size = bundleIn(position);
  // The bundle goes to where it stands when a larger disk first moves.
  const larger = hint?.chain.filter(({ disk }) => disk > size).pop();
  const [from, to] = [pegOf(position, 1), pegOf(larger?.before ?? aimOf(round), 1)];
  return move && round.beat.known !== undefined && size > 1 && from !== to
    ? { from, to, bundle: true }
    : move;
}

/** Whether a bundle that is sent to a peg goes where no shortest way takes it. */
export function goesAstray(round: Round, to: Peg): boolean {
  const [start, aim] = [inView(round), aimOf(round)];
  const sent = withBundle(start, bundleIn(start), to);
  const between = (one: Position, other: Position): number => movesBetween(round.beat, one, other);
  return between(start, sent) + between(sent, aim) > between(start, aim);
}

/** Whether the open bundle was sent astray. */
export function isBundleAstray(round: Round): boolean {
  const { from, to, disks } = goalOf(round);
  const position = (from + round.position.slice(disks)) as Position;
  return round.goals.length > 1 && goesAstray({ ...closeBundle(round), position }, to);
}
