import { LIMITS, type Run } from "../runner/run.ts";

/** A program's runs have used up their time, so the one that was asked for was not begun. */
class OutOfTime extends Error {}

/**
 * Holds all the runs of one program to one allowance of time. Each run has its own limits, but marking may ask
 * for dozens of them. A teacher may set as many tests as they like, so with `onlyFailures` a run that ends well is free.
 */
export function withAllowance<Input>(
  run: (input: Input) => Run | Promise<Run>,
  onlyFailures = false,
): (input: Input) => Promise<Run> {
  let spent = 0;
  return async (input) => {
    if (spent >= LIMITS.totalSeconds) throw new OutOfTime();
    const done = await run(input);
    if (done.failure || !onlyFailures) spent += done.seconds ?? 0;
    return done;
  };
}

/** What the work gives, or undefined if it needed a run that there was no time for. */
export const ifInTime = <Made>(work: Promise<Made>): Promise<Made | undefined> =>
  work.catch((error: unknown) => (error instanceof OutOfTime ? undefined : Promise.reject(error)));
