// What ends a program, or casts doubt on its answer. language.ts knows these messages by their first words.
import type { Failure, Hazard } from "../run.ts";
import type { Memory } from "./memory.ts";
import { ownName, SOURCE } from "./names.ts";
import type { Spots } from "./spots.ts";

/** Thrown out of a hook. Without a line, it is on the one that is running. */
export class Fault extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

export function fail(message: string, line?: number): never {
  throw new Fault({ kind: "runtime", message, line });
}

export const failAtNull = (): never => fail("null pointer: the program used a pointer that is NULL");

export const outside = (index: number | bigint, name: string, count: number): string =>
  `index out of bounds: ${index} is outside ${name}, which has ${count} ${count === 1 ? "item" : "items"}`;

/** The functions that clang's own checks call. Each is given a place in the source, and then the types concerned. */
export function sanitizers(
  memory: () => Memory,
  suspect: (hazard: Hazard) => void,
  { movesBack }: Spots,
): Record<string, (...args: number[]) => void> {
  const word = (address: number): number => memory().word(address);
  const lineOf = (data: number): number | undefined =>
    memory().wholeText(word(data)) === SOURCE ? word(data + 4) : undefined;
  /** Written as `'ll' (aka 'long long')`. */
  const nameOf = (type: number): string =>
    ownName(/'([^']*)'\)?$/.exec(memory().wholeText(type + 4))?.[1] ?? "");
  /** A value of more than 32 bits is given by its address. */
  const valueIn = (type: number, given: number): number | bigint =>
    word(type) >>> 17 > 5 ? memory().view.getBigInt64(given, true) : given;

  function overflow(data: number, name = nameOf(word(data + 12))): void {
    const line = lineOf(data);
    // Other unsigned numbers are meant to wrap round.
    if (line && (!name.startsWith("unsigned") || name === "unsigned long"))
      suspect({ kind: "overflow", name, line });
  }
  function narrowed(data: number): void {
    const name = nameOf(word(data + 16));
    if (!name.includes("char")) overflow(data, name);
  }
  return {
    ...Object.fromEntries(
      ["add", "sub", "mul", "negate"].map((name) => [
        `__ubsan_handle_${name}_overflow`,
        // Below 0, an unsigned number wraps round on a judge too.
        (data: number) =>
          (/sub|negate/.test(name) && nameOf(word(data + 12)).startsWith("unsigned")) || overflow(data),
      ]),
    ),
    __ubsan_handle_shift_out_of_bounds: (data) => overflow(data),
    __ubsan_handle_float_cast_overflow: narrowed,
    __ubsan_handle_implicit_conversion: narrowed,
    __ubsan_handle_divrem_overflow(data, _, by = 0) {
      if (Number(valueIn(word(data + 12), by)) === 0) fail("division by zero", lineOf(data));
      overflow(data);
    },
    __ubsan_handle_out_of_bounds(data, index = 0) {
      const [type, place] = [nameOf(word(data + 12)), valueIn(word(data + 16), index)];
      if (place < 0 && movesBack.has(lineOf(data) ?? 0)) return;
      const count = /\[(\d+)\]/.exec(type)?.[1];
      fail(
        count ? outside(place, type, Number(count)) : `index out of bounds: ${place} is outside ${type}`,
        lineOf(data),
      );
    },
    __hanoi_broken(message) {
      const cause = memory()
        .wholeText(message)
        .replace(/^.*assertion .*? failed: /s, "")
        .trim();
      fail(
        /empty/.test(cause)
          ? `empty container: ${cause}`
          : /bounds|index/.test(cause)
            ? `index out of bounds: ${cause}`
            : cause,
      );
    },
  };
}

/** `complaint` is what the library last wrote to the error stream. */
export function failureOfTrap(error: unknown, complaint: string, catches: boolean): Failure {
  if (error instanceof Fault) return error.failure;
  const text = String(error);
  if (error instanceof RangeError || /too much recursion|call stack/i.test(text))
    return { kind: "limit", limit: "depth" };
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const isThrown = /was thrown|bad_alloc/.test(complaint);
  if (isThrown && catches) return { kind: "platform", what: "exceptions" };
  const said = ownName(complaint)
    .trim()
    .replace(/ in -fno-exceptions mode with message/, " by");
  const message = /by zero/.test(text)
    ? "division by zero"
    : /unreachable/i.test(text)
      ? `aborted${isThrown || said.startsWith("Assertion") ? `: ${said}` : ""}`
      : "invalid pointer: the program used memory that it does not have";
  return { kind: "runtime", message };
}
