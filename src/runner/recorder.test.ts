import { expect, test } from "vitest";
import { Halt, Recorder } from "./recorder.ts";

function recording() {
  const runs = [];
  return { runs, recorder: new Recorder([], (run) => runs.push(run)) };
}

test.each([
  ["moves", 100_000, (recorder) => recorder.move(["A", "B"], 7)],
  ["prints", 100_000, (recorder) => recorder.print("x", 7)],
  ["characters", 3, (recorder) => recorder.print("x".repeat(1e6), 7)],
  ["depth", 200, (recorder) => recorder.call({ name: "f", params: [], args: [], line: 7, startLine: 1 })],
])(
  "the limit on %s allows %i, and a program that catches the stop changes nothing",
  (limit, allowed, act) => {
    const { runs, recorder } = recording();
    for (let count = 0; count < allowed; count++) act(recorder);
    expect(runs).toEqual([]);
    expect(() => act(recorder)).toThrow(Halt);
    expect(() => recorder.print("caught", 8)).toThrow(Halt);
    recorder.end();
    expect(runs.map(({ events, failure }) => [events.length, failure])).toEqual([
      [allowed, { kind: "limit", limit, line: 7 }],
    ]);
  },
);

test.each([
  [["A", "C"], "AC"],
  [["2", "甲", "丙"], "甲丙"],
  [["0", "2"], "02"],
])("move(%j) is a move", (args, pegs) => {
  const { runs, recorder } = recording();
  recorder.move(args, 1);
  recorder.end();
  expect(runs[0].events.map(({ from, to }) => from + to)).toEqual([pegs]);
});

test.each([[["A"]], [["2", "C"]], [["A", "B", "C"]], [["", "AB"]]])("move(%j) is refused", (args) => {
  const { runs, recorder } = recording();
  expect(() => recorder.move(args, 4)).toThrow(Halt);
  expect(runs[0].failure).toEqual({ kind: "bad-move", args: args.join(", "), line: 4 });
});
