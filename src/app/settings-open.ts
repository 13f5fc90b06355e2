import { type Signal, signal } from "./signals.ts";

/** While it is, no game is being played. */
export const isSettingsOpen: Signal<boolean> = signal(false);
