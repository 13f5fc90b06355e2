import type { StopId } from "../../../path/trail.ts";
import type { Ask, presenterText, Saying } from "./text.ts";

export type StepId = keyof typeof presenterText.en.titles;

export interface Step {
  readonly id: StepId;
  readonly minutes: string;
  /** Its main question. */
  readonly ask: Ask;
  /** What each click shows, with its question where that is another. */
  readonly beats?: readonly { readonly ask?: Ask; readonly says: Saying }[];
  /** In place of beats. It has as many clicks as it needs. */
  readonly stop?: StopId;
}

/** The lesson of the teacher's guide. */
export const PLAN: readonly Step[] = [
  { id: "legend", minutes: "0–2", ask: "guess", beats: [{ says: "legend" }] },
  {
    id: "rules",
    minutes: "2–5",
    ask: "whyNot",
    beats: [{ says: "monk" }, { says: "rule" }, { ask: "volunteer", says: "rules" }],
  },
  { id: "try", minutes: "5–11", ask: "fewest", beats: [{ says: "count" }, { says: "seven" }] },
  { id: "elephant", minutes: "11–17", ask: "free", stop: "three-steps" },
  { id: "bundle", minutes: "17–24", ask: "seen", stop: "wrap" },
  { id: "count", minutes: "24–30", ask: "rule", stop: "sum" },
  { id: "race", minutes: "30–35", ask: "firstDisk", beats: [{ says: "race" }, { says: "parity" }] },
  {
    id: "monks",
    minutes: "35–37",
    ask: "guessAgain",
    beats: [{ says: "steady" }, { says: "flying" }, { ask: "worry", says: "universe" }],
  },
  { id: "name", minutes: "37–40", ask: "tooTall", beats: [{ says: "ownWords" }, { says: "recursion" }] },
];

/** Links count the steps from 1. */
export const addressOf = (step: number): Record<string, string> => ({
  mode: "lesson",
  step: String(step + 1),
});
