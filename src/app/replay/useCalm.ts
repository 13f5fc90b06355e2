import { useRef } from "preact/hooks";

// Under three changes a second, the limit for anything that might flash.
const HOLD_MS = 350;

/** While moves race by, holds each value for a moment, so that text stays readable and frames stay cheap. */
export function useCalm<T>(value: T, racing: boolean): T {
  const held = useRef({ value, since: 0 });
  const now = performance.now();
  if (!racing || now - held.current.since > HOLD_MS) held.current = { value, since: now };
  return held.current.value;
}
