import { useLayoutEffect, useRef } from "preact/hooks";

// A tab that was hidden resumes where it stopped, and does not leap ahead.
const LONGEST_FRAME_MS = 500;

/** The one clock behind all playback: whole milliseconds since the last frame, while `running`. */
export function useClock(running: boolean, tick: (ms: number) => void): void {
  const newest = useRef(tick);
  newest.current = tick;
  useLayoutEffect(() => {
    if (!running) return;
    let last = Math.round(performance.now());
    let frame = requestAnimationFrame(function next(): void {
      const now = Math.round(performance.now());
      frame = requestAnimationFrame(next);
      newest.current(Math.min(now - last, LONGEST_FRAME_MS));
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [running]);
}
