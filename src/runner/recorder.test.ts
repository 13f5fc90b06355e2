import { describe, expect, test } from "vitest";
import { Halt, Recorder } from "./recorder.ts";

function recording(job = {}) {
  const runs = [];
  return {
    runs,
    recorder: new Recorder(job, { definitions: [{ name: "f", params: ["n"], line: 1 }] }, (run) =>
      runs.push(run),
    ),
  };
}

test("a helper's calls do not use up the limit of a recursion", () => {
  const runs = [];
  const definitions = [
    { name: "f", selfCalls: [2] },
    { name: "helper", selfCalls: [] },
  ];
  const recorder = new Recorder({}, { definitions }, (run) => runs.push(run));
  function call(which, inside = () => {}) {
    recorder.call(which, 1, []);
    inside();
    recorder.return(1, "0");
  }
  call(0, () => {
    for (let count = 0; count < 60_000; count++) call(0, () => [call(1), call(1)]);
  });
  recorder.end();
  const [{ cut, events }] = runs;
  const count = (name) => events.filter(({ definition }) => definition?.name === name).length;
  expect([cut, count("f"), count("helper"), events.length]).toEqual([undefined, 60_001, 100_000, 320_002]);
});

test.each([
  ["moves", 100_000, (recorder) => recorder.effect("move", ["A", "B"], 7)],
  ["prints", 100_000, (recorder) => recorder.print("x", 7)],
  ["characters", 3, (recorder) => recorder.print("x".repeat(1e6), 7)],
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
  recorder.effect("move", args, 1);
  recorder.end();
  expect(runs[0].events.map(({ args }) => args.join(""))).toEqual([pegs]);
});

test.each([[["A"]], [["2", "C"]], [["A", "B", "C"]], [["", "AB"]]])("move(%j) is refused", (args) => {
  const { runs, recorder } = recording();
  expect(() => recorder.effect("move", args, 4)).toThrow(Halt);
  expect(runs[0].failure).toEqual({ kind: "bad-effect", name: "move", args: args.join(", "), line: 4 });
});

describe.each([
  ["depth", 1024, (recorder) => recorder.call(0, 7, ["1"])],
  [
    "calls",
    100_024,
    (recorder) => {
      recorder.call(0, 7, ["1"]);
      recorder.return(2, "1");
    },
  ],
])("the limit on %s", (limit, allowed, act) => {
  function upToLimit(job) {
    const made = recording(job);
    for (let count = 0; count < allowed; count++) act(made.recorder);
    return made;
  }

  test("cuts the trace short, and the program goes on", () => {
    const { runs, recorder } = upToLimit({});
    act(recorder);
    recorder.print("still here", 8);
    recorder.end();
    const [{ events, cut, failure, output }] = runs;
    expect(events.filter(({ kind }) => kind === "call")).toHaveLength(allowed);
    expect([cut, failure, output]).toEqual([{ at: events.length - 1, by: limit }, undefined, "still here"]);
  });

  test("ends an exercise's test", () => {
    const { runs, recorder } = upToLimit({ test: { name: "f", args: [1] } });
    expect(() => act(recorder)).toThrow(Halt);
    expect(runs[0].failure).toEqual({ kind: "limit", limit });
  });
});
