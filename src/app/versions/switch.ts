import type { Slot } from "../../storage/slot.ts";
import { openVersion } from "../../storage/versions.ts";
import { tell, withStore } from "../storage.ts";

/** Opens a version of a game, a draft or a program. False, with a notice, where the storage is too full for that. */
export function switchTo<T>(slot: Slot<T>, version: T): boolean {
  const isOpen = withStore((own) => openVersion(own, slot, version));
  if (!isOpen) tell("full");
  return isOpen;
}
