import { Halt, Recorder } from "../../../runner/recorder.ts";
import type { Run } from "../../../runner/run.ts";
import { listingLayout } from "../../../trace/listing.ts";
import type { Blanks, Role } from "./choices.ts";

const PARAMS = ["n", "from", "spare", "to"];
export const BLANKS_LINES = listingLayout("start", "base", "first", "move", "second", "top");
const { lineOf } = BLANKS_LINES;

type Pegs = Record<Role, string>;

/** Runs the filled-in function as it stands, right or wrong. It is our own code, so it needs no worker. */
export function runBlanks(blanks: Required<Blanks>, answers: readonly string[]): Run {
  let run: Run | undefined;
  const recorder = new Recorder(answers, (finished) => {
    run = { ...finished, output: "" };
  });
  recorder.definitions = [
    {
      name: "hanoi",
      params: PARAMS,
      line: lineOf("start"),
      selfCalls: [lineOf("first"), lineOf("second")],
      tests: [lineOf("base")],
    },
  ];

  function inner(pegs: Pegs, from: Role, to: Role): Pegs {
    const left = (["spare", "to", "from"] as const).find((role) => role !== from && role !== to) as Role;
    return { from: pegs[from], spare: pegs[left], to: pegs[to] };
  }

  function hanoi(n: number, pegs: Pegs, line: number): void {
    const args = [String(n), pegs.from, pegs.spare, pegs.to];
    recorder.call({ name: "hanoi", params: PARAMS, args, line, startLine: lineOf("start") });
    const isBase = String(n) === blanks.stopAt;
    if (!isBase) {
      hanoi(n - 1, inner(pegs, blanks.firstFrom, blanks.firstTo), lineOf("first"));
      recorder.move([pegs[blanks.moveFrom], pegs[blanks.moveTo]], lineOf("move"));
      hanoi(n - 1, inner(pegs, blanks.secondFrom, blanks.secondTo), lineOf("second"));
    } else if (blanks.base === "move") recorder.move([pegs.from, pegs.to], lineOf("base"));
    recorder.return(isBase ? lineOf("base") : lineOf("second"));
  }

  try {
    hanoi(Number(recorder.ask("", lineOf("top"))), { from: "A", spare: "B", to: "C" }, lineOf("top"));
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  recorder.end();
  return run as Run;
}
