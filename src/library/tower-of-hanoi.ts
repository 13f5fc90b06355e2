import { checkDisks, MOST_DISKS } from "../puzzle/puzzle.ts";
import { HanoiError, orThrow, shown } from "./error.ts";

const MOST_HELD_DISKS = 24;

/** One move, between pegs of the caller's own type. */
export interface Step<T> {
  readonly source: T;
  readonly dest: T;
}

export interface Steps<T> {
  readonly totalSteps: number;
  readonly steps: Step<T>[];
}

/**
 * The classroom form: the textbook recursion, with pegs that are values of any type.
 *
 * @example
 * new TowerOfHanoi(3, "A", "B", "C").start().totalSteps; // 7
 */
export class TowerOfHanoi<T = string> {
  /** @throws {HanoiError} for a bad disk count, or pegs that are not three different values. */
  constructor(
    readonly disks: number,
    readonly source: T,
    readonly helper: T,
    readonly dest: T,
  ) {
    orThrow(checkDisks(disks, { min: 0, max: MOST_DISKS }));
    const pegs = [source, helper, dest];
    if (new Set(pegs).size < 3)
      throw new HanoiError(
        "bad-pegs",
        `The three pegs must differ, but they are ${pegs.map(shown).join(", ")}.`,
      );
  }

  /**
   * Every step, in a new array on each call. Equal steps are one frozen object, which keeps 24 disks
   * to one array slot a step.
   *
   * @throws {HanoiError} above 24 disks.
   */
  start(): Steps<T> {
    if (this.disks > MOST_HELD_DISKS) {
      throw new HanoiError(
        "too-many-steps",
        `start() holds every step, so it takes at most ${MOST_HELD_DISKS} disks, not ${this.disks}. Use solve({ disks: ${this.disks} }), which is lazy.`,
      );
    }
    const pegs = [this.source, this.helper, this.dest];
    const kinds = pegs.flatMap((source) => pegs.map((dest): Step<T> => Object.freeze({ source, dest })));
    const steps = new Array<Step<T>>(2 ** this.disks - 1);
    let made = 0;
    function move(disks: number, from: number, spare: number, to: number): void {
      if (disks === 0) return;
      move(disks - 1, from, to, spare);
      steps[made++] = kinds[from * 3 + to] as Step<T>;
      move(disks - 1, spare, from, to);
    }
    move(this.disks, 0, 1, 2);
    return { totalSteps: steps.length, steps };
  }
}
