// Runs `main` as far as its use of a function, since it may fill a table first. What goes wrong there is no fault.
import { type Definition, isMain, isWithin, reachOf } from "../syntax.ts";
import { Exit, type Process } from "./process.ts";
import type { Variable } from "./program.ts";
import type { Defined } from "./syntax.ts";

const [MOST_QUESTIONS, MOST_CALLS, MOST_TICKS, LARGEST_ANSWER] = [200, 20_000, 200, 100_000];

/** The globals that `main` and the function both name, each with the functions that it calls. */
function sharedWith(tested: Definition, { build: { syntax, defined, program } }: Process): Variable[] {
  const own = new Set([tested, ...reachOf(tested, syntax)]);
  const namesIn = (isOwn: boolean): string[] =>
    defined
      .filter(({ definition }) => own.has(definition) === isOwn)
      .flatMap(({ definition, routine }) => {
        const hiding = [...routine.params, ...routine.locals].map(({ name }) => name);
        return syntax.names.filter((use) => isWithin(use, definition) && !hiding.includes(use.name));
      })
      .map(({ name }) => name);
  const [inside, outside] = [namesIn(true), namesIn(false)];
  const hasMain = syntax.definitions.some(isMain);
  return program.globals.filter(({ name }) => hasMain && inside.includes(name) && outside.includes(name));
}

/**
 * Each question is answered with the test's own size. It says whether the function then has all that it needs, so that
 * a failure is its own: it has not where `main` has set a global for some other call, such as the `n` of `dfs(0)`.
 */
export function setUp(process: Process, tested: Defined, args: readonly unknown[]): boolean {
  const { memory, stack, seer, writer } = process;
  const size = Math.min(LARGEST_ANSWER, Math.abs(Number((args[0] as string | null)?.length ?? args[0])) || 0);
  const shared = sharedWith(tested.definition, process);
  const bytesOf = ({ offset, type }: Variable): Uint8Array =>
    memory.bytes.subarray(offset, offset + type.size);
  let before: Uint8Array[] = [];
  let given: unknown[] | undefined;
  let [questions, calls, ticks] = [0, 0, 0];
  const reach = reachOf(tested.definition, process.build.syntax);
  process.guard = (frame) => {
    if (frame && isMain(frame.definition)) before = shared.map((variable) => bytesOf(variable).slice());
    if (frame?.definition === tested.definition)
      given = frame.routine.params.map((param) =>
        writer.data(seer.see(stack.placeOf(param, frame) ?? false)),
      );
    const isThere = given || (frame && reach.has(frame.definition) && frame.definition.selfCalls.length > 0);
    if (isThere || (frame ? ++calls > MOST_CALLS : ++ticks > MOST_TICKS)) throw new Exit();
  };
  process.terminal.answer = () => {
    if (++questions > MOST_QUESTIONS) throw new Exit();
    return String(size);
  };
  process.attempt(() => process.main());

  const isOwnCall = JSON.stringify(given) === JSON.stringify(args);
  return shared.every((variable, at) => {
    const [now, old, { type }] = [bytesOf(variable), before[at], variable];
    if (given && now.every((byte, place) => byte === old?.[place])) return true;
    if (type.kind !== "array") return isOwnCall && type.kind === "record";
    // A table that is filled with one value, as by memset, serves any call.
    return isOwnCall || (given && now.every((byte, place) => byte === now[place % 8]));
  });
}
