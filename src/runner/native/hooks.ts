/** What the compiled program calls. runtime.c imports them, and the rewriters add most of the calls. */
export interface Hooks {
  /** `site` is the caller's line times two, plus one if it uses the result. Gives 1 while calls are still wanted. */
  enter(which: number, frame: number, site: number, firstArgument: number): number;
  leave(line: number, result: number, longResult: bigint): void;
  /** The place of a `Step`. */
  line(step: number): void;
  /** A local of the function now holds the address of a variable. */
  place(local: number, address: number): void;
  /** Gives the number of turns and calls until the next one. */
  tick(): number;
  loop(line: number, turns: number): void;
  null(): void;
  /** The program is about to use an address that it worked out from the pointer `base`, to items of that size or 0. */
  within(address: number, base: number, size: number): void;
  /** The library has written a text there. */
  text(address: number): void;
  /** A number is about to lose its upper half, on a line that casts to `long`. */
  narrowed(value: bigint): void;
  /** It has read a variable that is not set, given by its place among the suspects. */
  unset(suspect: number): void;
  /** A function has run off its end. `how` is its site times two, plus one if it was entered. */
  fell(which: number, how: number): void;
  overflow(): void;
  /** Memory that holds nothing yet. */
  fresh(address: number, length: number): void;
  wrote(address: number, length: number): void;
  copied(to: number, from: number, length: number): void;
  isInner(which: number): number;
  standIn(which: number, firstArgument: number): number;
  /** A block of the heap that is a page or more long. */
  large(address: number, length: number): void;
  freed(address: number, length: number): void;
  exhausted(): void;
  /** `lack` is 1 where the input has ended, and 2 where it did not fit the format. */
  scanning(isOn: number, lack: number): void;
  pauses(): number;
  /** Gives the descriptor for a file's name. */
  file(name: number, isRead: number): number;
}

/** What a variable holds until it is set, in each of its bytes. It is Visual Studio's mark too. */
export const UNSET_BYTE = 0xcc;
/** Nothing lies below this address, so a use of one comes from a null pointer. */
export const NULL_PAGE = 4096;
/** The stack comes first in memory, and the globals after it. */
export const STACK_BYTES = 32 * 2 ** 20;
