import { type Signal, signal } from "@preact/signals";

/** Settings stands in front of the screen, so no game is being played. */
export const covered: Signal<boolean> = signal(false);
