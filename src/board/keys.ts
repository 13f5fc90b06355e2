import type { Peg } from "../puzzle/position.ts";

/** The keys of each peg from A on, each a string of characters. */
export type PegKeys = readonly string[];

const USUAL_KEYS: PegKeys = ["1a", "2b", "3c", "4d"];

export function pegForKey(event: KeyboardEvent, pegs: readonly Peg[], keys = USUAL_KEYS): Peg | undefined {
  // The physical key covers a number pad without Num Lock, a French top row and a Chinese input method.
  const physical = /^(?:Digit|Numpad|Key)(\w)$/.exec(event.code)?.[1];
  const typed = (/^[a-z0-9]$/i.test(event.key) ? event.key : physical)?.toLowerCase();
  return typed ? pegs.find((_, index) => keys[index]?.includes(typed)) : undefined;
}

/** Whether a key press is meant for something else: a field, a dialog or a browser shortcut. */
export function isTaken(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : undefined;
  const owner = target?.closest("input, select, textarea, dialog, [contenteditable]");
  return Boolean(owner) || event.ctrlKey || event.metaKey || event.altKey;
}
