import { otherPeg, type Peg } from "./position.ts";
import { towerMoves } from "./solvers/classic.ts";

/** The puzzle that one call solves: the bundle of disks 1 to `disks`, from one peg to another. */
export interface Task {
  readonly disks: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** One of a task's three steps. Steps 1 and 3 are tasks again; in step 2 only disk `disks` moves. */
export interface Step extends Task {
  readonly part: 1 | 2 | 3;
  /** Such as "1.3". */
  readonly label: string;
  readonly parent: Task;
  /** Whether it carries more than one disk, and so opens into three steps. */
  readonly opens: boolean;
  readonly movesBefore: bigint;
  readonly moves: bigint;
}

/** The three steps of a task of two or more disks, or of a step that opens. */
export function stepsOf(task: Task | Step): readonly [Step, Step, Step] {
  const { disks, from, to } = task;
  const spare = otherPeg(from, to);
  const [prefix, start] = "label" in task ? [`${task.label}.`, task.movesBefore] : ["", 0n];
  const parent = { disks, from, to };
  const moves = towerMoves(disks - 1);
  const step = (part: Step["part"], leaves: Peg, reaches: Peg, movesBefore: bigint): Step => ({
    disks: part === 2 ? disks : disks - 1,
    from: leaves,
    to: reaches,
    part,
    label: prefix + part,
    parent,
    opens: part !== 2 && disks > 2,
    movesBefore,
    moves: part === 2 ? 1n : moves,
  });
  return [
    step(1, from, spare, start),
    step(2, from, to, start + moves),
    step(3, spare, to, start + moves + 1n),
  ];
}

/** The step with a label such as "1.3". */
export const stepAt = (task: Task, label: string): Step =>
  label.split(".").reduce((parent, part) => stepsOf(parent)[Number(part) - 1] as Step, task as Step);

export const taskName = ({ disks, from, to }: Task): string => `${disks} ${from}→${to}`;
