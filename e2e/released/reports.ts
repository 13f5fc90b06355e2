// What the release reports. A later one may add fields, but these keep their names and values.
const read = (text, line, from, to, rest = {}) => ({
  encoding: "utf-8",
  pegs: { A: "A", B: "B", C: "C" },
  numbering: "none",
  first: { line, text, from, to },
  ignoredLines: 0,
  disksBy: "moved",
  goalBy: "reached",
  ...rest,
});
const refused = (problem) => ({
  verdict: "unreadable",
  disks: null,
  moves: 0,
  shortest: null,
  firstIllegal: null,
  problem,
});
const two = { disks: 2, shortest: "3", firstIllegal: null, from: "AA", to: "CC" };

export const REPORTS = [
  {
    text: "A -> B\nA -> C\nB -> C",
    status: 0,
    report: { ...two, verdict: "optimal", moves: 3, read: read("A -> B", 1, "A", "B") },
  },
  {
    text: "A -> C\nC -> B\nA -> C\nB -> C",
    status: 0,
    report: {
      ...two,
      verdict: "solved",
      moves: 4,
      extra: 1,
      detour: { move: 1, line: 1, better: { disk: 1, from: "A", to: "B" } },
    },
  },
  {
    text: "Number of disks: 2\nA -> B\nA -> C",
    status: 1,
    report: {
      ...two,
      verdict: "incomplete",
      moves: 2,
      remaining: "1",
      read: read("A -> B", 2, "A", "B", { ignoredLines: 1, disksBy: "stated", goalBy: "nearest" }),
    },
  },
  {
    text: "1 3\n1 3",
    options: { disks: 2, from: "A", to: "C" },
    status: 1,
    report: {
      ...two,
      verdict: "illegal",
      moves: 2,
      firstIllegal: 2,
      illegal: {
        move: 2,
        line: 2,
        from: "A",
        to: "C",
        reason: { code: "larger-on-smaller", disk: 2, onto: 1 },
        position: "CA",
      },
      read: read("1 3", 1, "A", "C", {
        pegs: { A: "1", B: "2", C: "3" },
        disksBy: "option",
        goalBy: "option",
      }),
    },
  },
  {
    text: "Disk 1: A to B\nDisk 1: A to C\nDisk 1: B to C",
    options: { disks: 2 },
    status: 1,
    report: { illegal: { move: 2, reason: { code: "not-on-top", named: 1, top: 2 } } },
  },
  {
    text: "Disk 0: A to B\nDisk 1: A to C\nDisk 0: B to C",
    status: 0,
    report: { ...two, verdict: "optimal", read: { numbering: "from-0", disksBy: "named" } },
  },
  {
    text: "A -> B\nC -> B",
    status: 1,
    report: { illegal: { move: 2, reason: { code: "empty-peg", peg: "C" } } },
  },
  {
    text: "A -> B\nB -> B",
    status: 1,
    report: { illegal: { move: 2, reason: { code: "same-peg", peg: "B" } } },
  },
  {
    text: "A -> C\nB -> C",
    options: { from: "BA" },
    status: 0,
    report: { verdict: "optimal", from: "BA", to: "CC", shortest: "2", read: { goalBy: "default" } },
  },
  {
    text: "A -> B\nA ->",
    status: 2,
    report: refused({ cause: "damaged-move", line: 2, text: "A ->", example: "A -> B" }),
  },
  { text: "", status: 2, report: refused({ cause: "empty", example: "A -> C" }) },
  { text: "nothing to see", status: 2, report: refused({ cause: "no-moves", example: "A -> C" }) },
];
