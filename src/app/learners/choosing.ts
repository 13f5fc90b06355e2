import { type Signal, signal } from "@preact/signals";

/** The list of learners stands in the screen's place. */
export const choosing: Signal<boolean> = signal(false);
