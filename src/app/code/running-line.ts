import { createContext } from "preact";

export interface Running {
  readonly line: number;
  /** What the line returns at this step. */
  readonly value: string | undefined;
}

/** Where the cursor is in the program on screen. Undefined once that is no longer the one that ran. */
export const RunningLine = createContext<Running | undefined>(undefined);

/** Goes to the next time that a line runs. Undefined where the run on show has no lines. */
export const RunToLine = createContext<((line: number) => void) | undefined>(undefined);
