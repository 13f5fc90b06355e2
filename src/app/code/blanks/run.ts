import { Halt, Recorder } from "../../../runner/recorder.ts";
import type { Run } from "../../../runner/run.ts";
import type { Blanks, Role } from "./choices.ts";

const PARAMS = ["n", "from", "spare", "to"];
/** The lines of the program as `messages/code.ts` words it. */
const LINE = { start: 1, base: 2, first: 3, move: 4, second: 5, top: 6 };

type Pegs = Record<Role, string>;

/** Runs the filled-in function as it stands, right or wrong. It is our own code, so it needs no worker. */
export function runBlanks(blanks: Required<Blanks>, disks: number): Run {
  let run: Run | undefined;
  const recorder = new Recorder(disks, (finished) => {
    run = { ...finished, askedSize: true };
  });

  function inner(pegs: Pegs, from: Role, to: Role): Pegs {
    const left = (["spare", "to", "from"] as const).find((role) => role !== from && role !== to) as Role;
    return { from: pegs[from], spare: pegs[left], to: pegs[to] };
  }

  function hanoi(n: number, pegs: Pegs, line: number): void {
    recorder.call("hanoi", PARAMS, [String(n), pegs.from, pegs.spare, pegs.to], line, LINE.start);
    const isBase = String(n) === blanks.stopAt;
    if (!isBase) {
      hanoi(n - 1, inner(pegs, blanks.firstFrom, blanks.firstTo), LINE.first);
      recorder.move([pegs[blanks.moveFrom], pegs[blanks.moveTo]], LINE.move);
      hanoi(n - 1, inner(pegs, blanks.secondFrom, blanks.secondTo), LINE.second);
    } else if (blanks.base === "move") recorder.move([pegs.from, pegs.to], LINE.base);
    recorder.return(isBase ? LINE.base : LINE.second);
  }

  try {
    hanoi(disks, { from: "A", spare: "B", to: "C" }, LINE.top);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  recorder.end();
  return run as Run;
}
