import { type Signal, signal } from "@preact/signals";

/** While it is, no game is being played. */
export const isSettingsOpen: Signal<boolean> = signal(false);
