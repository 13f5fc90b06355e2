import { SAVED_KINDS } from "../../src/app/shell/settings/progress.ts";
import { exportEveryone, exportLearner, readArchive } from "../../src/storage/archive.ts";
import { describeDevice, importParts, undoImport } from "../../src/storage/import.ts";
import { FIRST } from "../../src/storage/learners.ts";
import { likelyPlaces } from "../../src/storage/places.ts";

export const fileOf = (device, id = FIRST) => exportLearner(device, SAVED_KINDS, id);
export const fileOfAll = (device) => exportEveryone(device, SAVED_KINDS);
export const savesOf = (device, id) => JSON.parse(fileOf(device, id)).saves;
export const undo = (device, receipt) => undoImport(device, SAVED_KINDS, JSON.parse(JSON.stringify(receipt)));

/** Where the app offers to put each part of a file. */
export const offeredFor = (device, text) =>
  likelyPlaces(
    describeDevice(device, SAVED_KINDS),
    readArchive(text, SAVED_KINDS).value.map(({ learner }) => learner),
  );

/** Imports a file, into the places that are offered unless others are given. */
export function bring(device, text, places) {
  const read = readArchive(text, SAVED_KINDS);
  const { isBlank } = describeDevice(device, SAVED_KINDS);
  return read.ok ? importParts(device, read.value, places ?? offeredFor(device, text), isBlank) : read;
}

/** Raw storage with these saves. */
export const asStored = (all) =>
  Object.fromEntries(
    Object.entries(all).map(([name, data]) => [`hanoi-lab:${name}`, JSON.stringify({ version: 1, data })]),
  );
