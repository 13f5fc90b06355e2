import "./computer.css";
import { puzzleParams } from "../../../../puzzle/params.ts";
import { type Hop, tower, withDisk } from "../../../../puzzle/position.ts";
import { shortest } from "../../../../puzzle/solvers/shortest.ts";
import { type Step, stepsOf } from "../../../../puzzle/three-steps.ts";
import { callName } from "../../../../trace/names.ts";
import { type Call, type Frame, type Snapshot, snapshotAt } from "../../../../trace/trace.ts";
import { CallStack } from "../../../../views/debugger/CallStack.tsx";
import { HanoiListing } from "../../../../views/debugger/hanoi-function/HanoiListing.tsx";
import { recursionTrace, taskOf } from "../../../../views/debugger/hanoi-function/trace.ts";
import { ownSteps } from "../../../../views/debugger/hanoi-function/words.ts";
import { askStep, judgeStep } from "../../judge.ts";
import { type Ask, type Beat, type Lesson, NEXT } from "../../script.ts";
import { computerText } from "./text.ts";

const DISKS = 3;
// Each time round has other pegs, so the answers must be worked out and cannot be remembered.
const ROUNDS: readonly Hop[] = [
  { from: "A", to: "C" },
  { from: "B", to: "A" },
  { from: "C", to: "B" },
  { from: "A", to: "B" },
];

export const computer: Lesson = {
  id: "computer",
  text: computerText,
  cover: <code>hanoi(n)</code>,
  beats(lang, round) {
    const text = computerText[lang];
    const { from, to } = ROUNDS[round % ROUNDS.length] as Hop;
    const puzzle = { from: tower(DISKS, from), to: tower(DISKS, to) };
    const [trace, solution] = [recursionTrace(puzzle), shortest(puzzle)];
    const beats: Beat[] = [];

    /** Shows the run as it stands, with `call` as the one that acts next, on the given line. */
    function add(
      say: string,
      ask: Ask,
      now: Snapshot,
      call: Call | undefined,
      line: number | undefined,
      carry = 1,
    ): void {
      const task = call && taskOf(call);
      beats.push({
        say,
        ask,
        board: {
          position: solution.positionAt(now.effects),
          roles: task ?? null,
          goal: task?.to,
          carry,
          headroom: DISKS - 1,
          marks: { bundle: carry > 1 ? carry : 0 },
        },
        figure: (
          <div class="machine">
            <HanoiListing notation="words" line={line} />
            {now.stack.length > 0 && <CallStack view={{ now, asking: true, words: ownSteps(lang) }} />}
          </div>
        ),
      });
    }

    function askCall(now: Snapshot, next: Snapshot): void {
      const { call, index, at } = next.stack[next.stack.length - 2] as Frame;
      const step = stepsOf(taskOf(call))[index] as Step;
      // Only the pegs are predicted; the disks stay until a call really moves one.
      const ask: Ask = {
        kind: "move",
        judge: (position, hop) => ({ ...judgeStep(step, position, hop, lang), position }),
      };
      add(text.predict(callName(call), step.part, step.disks), ask, now, call, at?.line, step.disks);
    }

    function askMove(now: Snapshot, next: Snapshot): void {
      const { call } = next.stack[next.stack.length - 1] as Frame;
      const task = taskOf(call);
      const alone: Ask = {
        kind: "move",
        judge: (position, hop) =>
          hop.from === task.from && hop.to === task.to
            ? { position: withDisk(position, 1, hop.to), done: true }
            : { wrong: text.baseWrong(task) },
      };
      if (task.disks === 1) add(text.base(callName(call)), alone, now, call, next.line);
      else add(text.middle(callName(call)), askStep(stepsOf(task)[1], lang), now, call, next.line);
    }

    function askReturn(next: Snapshot): void {
      const calls = next.stack.map(({ call }) => call);
      const [caller, call] = calls.slice(-2) as [Call, Call];
      const inner = call.body().filter((item) => item.kind === "call");
      const options = [...calls, ...inner.slice(-1)].map((one) => ({
        // On a phone the name wraps before its arguments, and never among them.
        label: callName(one).replace(/ /g, "\u00a0").replace("(", "\u200b("),
        wrong: one === caller ? undefined : one.first < caller.first ? text.stillWaiting : text.finished,
      }));
      add(text.resumes(callName(call)), { kind: "choice", options }, next, call, next.line);
    }

    const first = snapshotAt(trace, 1n);
    add(text.intro, NEXT, snapshotAt(trace, 0n), undefined, undefined);
    add(text.start({ disks: DISKS, from, to }), NEXT, first, first.stack[0]?.call, first.line);
    for (let step = 2n; step < trace.last; step++) {
      const [before, next] = [snapshotAt(trace, step - 1n), snapshotAt(trace, step)];
      // A call whose return has been answered is gone from the stack.
      const now = before.event === "return" ? { ...before, stack: before.stack.slice(0, -1) } : before;
      if (next.event === "call") askCall(now, next);
      else if (next.event === "effect") askMove(now, next);
      else askReturn(next);
    }
    const onward = { route: "watch", params: puzzleParams(puzzle), label: text.watch };
    add(
      text.end,
      { kind: "end", onward },
      { ...snapshotAt(trace, trace.last), stack: [] },
      undefined,
      undefined,
    );
    return beats;
  },
};
