import type { Peg } from "../puzzle/position.ts";

/** The keys of pegs A, B and C, each a string of characters. */
export type PegKeys = Readonly<Record<Peg, string>>;

export const USUAL_KEYS: PegKeys = { A: "1a", B: "2b", C: "3c" };

export function pegForKey(event: KeyboardEvent, keys: PegKeys): Peg | undefined {
  // The physical key covers a number pad without Num Lock, a French top row and a Chinese input method.
  const physical = /^(?:Digit|Numpad|Key)(\w)$/.exec(event.code)?.[1];
  const typed = (/^[a-z0-9]$/i.test(event.key) ? event.key : physical)?.toLowerCase();
  return typed ? (Object.keys(keys) as Peg[]).find((peg) => keys[peg].includes(typed)) : undefined;
}

/** Whether a key press is meant for something else: a field, a dialog or a browser shortcut. */
export function isTaken(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : undefined;
  const owner = target?.closest("input, select, textarea, dialog, [contenteditable]");
  return Boolean(owner) || event.ctrlKey || event.metaKey || event.altKey;
}
