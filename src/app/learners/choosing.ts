import { type Signal, signal } from "../signals.ts";

/** The list of learners stands in the screen's place. */
export const isChoosingLearner: Signal<boolean> = signal(false);
