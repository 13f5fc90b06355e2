// Makes one test call of a program's function.
import type { Host } from "../engine.ts";
import type { Answer, Failure, TestCall } from "../run.ts";
import { NOTHING } from "../values.ts";
import { MAKER } from "./names.ts";
import { Exit, type Process } from "./process.ts";
import type { Seen } from "./seeing.ts";
import { setUp } from "./set-up.ts";
import { withoutReference } from "./types.ts";

export function makeTest(process: Process, { path, args }: TestCall, { wire }: Host): Failure | undefined {
  const { defined, program } = process.build;
  const which = defined.findIndex(({ definition }) => String(definition.path) === String(path));
  const tested = defined[which];
  if (!tested) return undefined;
  const isSetUp = setUp(process, tested, args);
  const { params, self, returns, body } = tested.routine;
  const { stack, seer, writer } = process;
  const answerOf = (seen: Seen | undefined): Answer =>
    seen ? { text: writer.label(seen), data: writer.data(seen) } : { text: NOTHING, data: null };

  return process.attempt(() => {
    const values = [
      ...args,
      ...tested.defaults.slice(tested.defaults.length - (params.length - args.length)),
    ];
    const given = process.newArguments();
    const passed = params.map(({ type }, at) => given.pass(type, values[at]));
    for (const { type, address } of given.arrays)
      stack.fix({ name: "the test's array", type, start: address, end: address + type.size });
    const signature = program.module.signatures[body.index];
    const result =
      returns.kind !== "nothing" && signature?.results.length === 0 ? [given.zeroed(returns.size)] : [];
    process.guard = () => {};
    const object =
      self?.type.kind === "pointer"
        ? [process.exported(MAKER + path[0])?.() || given.zeroed(self.type.to.size)]
        : [];
    // A struct of one number is passed as that number, which no test needs.
    if (signature?.params.length !== result.length + object.length + passed.length) return;

    wire.begin("test");
    process.begin();
    if (given.tooSmall)
      process.recorder.suspect({ kind: "overflow", name: given.tooSmall, line: tested.definition.line });
    process.recorder.lacksSetUp = !isSetUp;
    process.returned = undefined;
    try {
      process.exported(`@${which}`)?.(...result, ...object, ...passed);
    } catch (error) {
      // It has run off its end, or has called `exit`.
      if (!(error instanceof Exit) || stack.top) throw error;
    }
    process.terminal.flush();
    const at = values.findIndex(
      (value, place) =>
        (Array.isArray(value) || typeof value === "string") &&
        /pointer|reference/.test(params[place]?.type.kind ?? ""),
    );
    const type = params[at]?.type;
    const list =
      type?.kind === "pointer"
        ? seer.pointer(type.to, Number(passed[at]))
        : type && seer.see({ type: withoutReference(type), address: Number(passed[at]) });
    process.recorder.answer(answerOf(process.returned), list && answerOf(list));
  });
}
