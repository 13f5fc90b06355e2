/** The lesson of the teacher's guide. A step's beats are its question, and then what each click adds. One that plays a stop has as many clicks as that needs. */
export const PLAN = [
  { id: "legend", minutes: "0–2", beats: 1 },
  { id: "rules", minutes: "2–5", beats: 3 },
  { id: "try", minutes: "5–11", beats: 2 },
  { id: "elephant", minutes: "11–17", beats: 1, stop: "three-steps" },
  { id: "bundle", minutes: "17–24", beats: 1, stop: "wrap" },
  { id: "count", minutes: "24–30", beats: 1, stop: "sum" },
  { id: "race", minutes: "30–35", beats: 2 },
  { id: "monks", minutes: "35–37", beats: 3 },
  { id: "name", minutes: "37–40", beats: 2 },
] as const;

export type StepId = (typeof PLAN)[number]["id"];

export interface Place {
  readonly step: number;
  readonly beat: number;
}

const PLACES: readonly Place[] = PLAN.flatMap(({ beats }, step) =>
  Array.from({ length: beats }, (_, beat) => ({ step, beat })),
);

/** One click on, or back. Undefined past either end. */
export const placeAfterClick = ({ step, beat }: Place, by: 1 | -1): Place | undefined =>
  PLACES[PLACES.findIndex((one) => one.step === step && one.beat === beat) + by];
