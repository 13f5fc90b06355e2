// Who the learners of a progress file are on this device.

import { FIRST, type Learner, learnersSlot, MOST_LEARNERS, ownerOf } from "./learners.ts";
import { freePictures, newId, tidyName, withFirstMarked } from "./roster.ts";

/** Where one learner's part of a file goes: to a learner here, to a new one, or nowhere. */
export type Place = { readonly id: string } | "new" | "nowhere";

export interface Device {
  readonly learners: readonly Learner[];
  /** Nobody has been set up, and nothing has been done. The first to arrive takes the one place. */
  readonly isBlank: boolean;
}

const identitiesOf = ({ id, mark, also = [] }: Learner): string[] => [
  ...(mark ? [mark] : id === FIRST ? [] : [id]),
  ...also,
];
const shareIdentity = (one: Learner, other: Learner): boolean =>
  identitiesOf(one).some((identity) => identitiesOf(other).includes(identity));
const areNamesakes = (one: Learner, other: Learner): boolean =>
  one.name !== "" && one.name === tidyName(other.name) && one.picture === other.picture;

export const roomFor = ({ learners, isBlank }: Device): number =>
  MOST_LEARNERS - (isBlank ? 0 : learners.length);

/**
 * The places to offer: the same learner, else one with the same name and picture, else a new one. A picture alone
 * proves nothing. A part that names no learner has no place where there are several to choose from.
 */
export function likelyPlaces(
  device: Device,
  theirs: readonly (Learner | undefined)[],
): (Place | undefined)[] {
  const { learners } = device;
  const found: (Learner | undefined)[] = theirs.map(() => undefined);
  for (const isSame of [shareIdentity, areNamesakes]) {
    for (const [index, learner] of theirs.entries())
      found[index] ??= learner && learners.find((one) => !found.includes(one) && isSame(one, learner));
  }
  let room = roomFor(device);
  return theirs.map((learner, index) => {
    const here = learner ? found[index] : learners.length === 1 ? learners[0] : undefined;
    if (here) return { id: here.id };
    return learner && (room-- > 0 ? "new" : "nowhere");
  });
}

export interface PlacedLearners {
  readonly learners: readonly Learner[];
  /** Who gets each part. */
  readonly recipients: readonly (Learner | undefined)[];
}

/** The learners after an import. Those here keep their pictures, and so does each newcomer whose own is free. */
export function placeLearners(
  { learners, isBlank }: Device,
  theirs: readonly (Learner | undefined)[],
  places: readonly (Place | undefined)[],
): PlacedLearners {
  const all = isBlank && places.includes("new") ? [] : [...learners];
  const recipients: (Learner | undefined)[] = theirs.map(() => undefined);
  // An identity that is in use here stays with its learner, wherever the user sends the file.
  const unclaimed = (learner: Learner | undefined): string[] =>
    (learner ? identitiesOf(learner) : []).filter((id) => !all.some((one) => identitiesOf(one).includes(id)));

  for (const [index, place] of places.entries()) {
    const at = all.findIndex(({ id }) => typeof place === "object" && id === place.id);
    const [here, learner] = [all[at], theirs[index]];
    // Two names are two children, even if one's file is sent to the other.
    const isOther = here?.name && learner?.name && here.name !== tidyName(learner.name);
    const known = isOther ? [] : unclaimed(learner);
    if (here)
      recipients[index] = all[at] =
        known.length > 0 ? { ...here, also: [...(here.also ?? []), ...known] } : here;
  }

  const pictures: (number | undefined)[] = theirs.map(() => undefined);
  const free = (): number[] => freePictures(all).filter((picture) => !pictures.includes(picture));
  for (const [index, learner] of theirs.entries())
    if (places[index] === "new" && learner && free().includes(learner.picture))
      pictures[index] = learner.picture;

  for (const [index, learner] of theirs.entries()) {
    if (places[index] !== "new") continue;
    const [mark = newId(), ...also] = unclaimed(learner);
    // With their old id, a tab that was left open for them goes on.
    const isFree =
      !all.some(({ id }) => id === mark) && mark !== ownerOf(learnersSlot.name) && mark !== FIRST;
    const newcomer = {
      id: all.length === 0 ? FIRST : isFree ? mark : newId(),
      mark,
      also: also.length > 0 ? also : undefined,
      picture: pictures[index] ?? free()[0] ?? 0,
      name: tidyName(learner?.name ?? ""),
    };
    recipients[index] = newcomer;
    all.push(newcomer);
  }
  return {
    learners: all.some((one, index) => one !== learners[index]) ? withFirstMarked(all) : learners,
    recipients,
  };
}
