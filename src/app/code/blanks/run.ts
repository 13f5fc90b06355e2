import { Halt, Recorder } from "../../../runner/recorder.ts";
import type { Definition, Run } from "../../../runner/run.ts";
import { listingLayout } from "../../../trace/listing.ts";
import type { Blanks, Role } from "./choices.ts";

export const BLANKS_LINES = listingLayout("start", "base", "first", "move", "second", "top");
const { lineOf } = BLANKS_LINES;

const DEFINITION: Definition = {
  name: "hanoi",
  params: ["n", "from", "spare", "to"],
  line: lineOf("start"),
  selfCalls: [lineOf("first"), lineOf("second")],
  tests: [lineOf("base")],
  branches: true,
  returns: [],
};

type Pegs = Record<Role, string>;

/** Runs the filled-in function as it stands, right or wrong. It is our own code, so it needs no worker. */
export function runBlanks(blanks: Required<Blanks>, answers: readonly string[]): Run {
  let run: Run | undefined;
  const recorder = new Recorder({ answers, effects: true }, [DEFINITION], (finished) => {
    run = { ...finished, output: "" };
  });

  function inner(pegs: Pegs, from: Role, to: Role): Pegs {
    const left = (["spare", "to", "from"] as const).find((role) => role !== from && role !== to) as Role;
    return { from: pegs[from], spare: pegs[left], to: pegs[to] };
  }

  function hanoi(n: number, pegs: Pegs, line: number): void {
    recorder.call(0, line, [String(n), pegs.from, pegs.spare, pegs.to]);
    if (!recorder.wants.calls) throw new RangeError();
    const isBase = String(n) === blanks.stopAt;
    if (!isBase) {
      hanoi(n - 1, inner(pegs, blanks.firstFrom, blanks.firstTo), lineOf("first"));
      recorder.move([pegs[blanks.moveFrom], pegs[blanks.moveTo]], lineOf("move"));
      hanoi(n - 1, inner(pegs, blanks.secondFrom, blanks.secondTo), lineOf("second"));
    } else if (blanks.base === "move") recorder.move([pegs.from, pegs.to], lineOf("base"));
    recorder.return(isBase ? lineOf("base") : lineOf("second"), "undefined");
  }

  try {
    hanoi(Number(recorder.ask("", lineOf("top"))), { from: "A", spare: "B", to: "C" }, lineOf("top"));
  } catch (error) {
    if (error instanceof RangeError) recorder.end({ kind: "limit", limit: "depth" });
    else if (!(error instanceof Halt)) throw error;
  }
  recorder.end();
  return run as Run;
}
