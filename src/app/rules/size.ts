import { forThisVisit } from "../visit.ts";

const lowered = forThisVisit<{ readonly from: number; readonly to: number } | undefined>(
  "lowered",
  undefined,
);

/** The size to show after a change of rules. One that the last rules had to lower comes back. */
export function sizeWithin(most: number, disks: number): number {
  const last = lowered.peek();
  const wanted = last?.to === disks ? last.from : disks;
  lowered.value = wanted > most ? { from: wanted, to: most } : undefined;
  return Math.min(wanted, most);
}
