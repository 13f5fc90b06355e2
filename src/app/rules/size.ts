import { currentLink } from "../links/address.ts";
import { learner } from "../storage.ts";
import { forThisVisit } from "../visit.ts";

const lowered = forThisVisit<{ place: string; from: number; to: number } | undefined>("lowered", undefined);

/** The size to show after a change of rules. One that the last rules had to lower on this screen comes back. */
export function sizeWithin(most: number, disks: number): number {
  const [last, place] = [lowered.peek(), `${learner.peek()?.id} ${currentLink.peek().route}`];
  const wanted = last?.place === place && last.to === disks ? last.from : disks;
  lowered.value = wanted > most ? { place, from: wanted, to: most } : undefined;
  return Math.min(wanted, most);
}
