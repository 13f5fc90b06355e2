import { fail, type Result } from "../../../puzzle/result.ts";
import {
  type ArchiveError,
  exportEveryone,
  exportLearner,
  hasLearners,
  namesTheApp,
  type Part,
  readArchive,
} from "../../../storage/archive.ts";
import { asFileName, download } from "../../download.ts";
import { textOf } from "../../file-text.ts";
import { openLargeStorage, refreshLargeStorage } from "../../large-storage.ts";
import { withStore } from "../../storage.ts";
import { SAVED_KINDS } from "./progress.ts";

/** A larger file is read only if it begins as an export does. An export of any size can then be imported. */
const READ_UNSEEN = 20e6;
const START_BYTES = 1000;

/** Downloads one learner's progress, or with no `id` everyone's. `name` says whose it is. */
export async function downloadProgress(name: string, id?: string): Promise<void> {
  await refreshLargeStorage();
  withStore((_, device) => {
    const whose = hasLearners(device) ? `-${asFileName(name)}` : "";
    const text =
      id === undefined ? exportEveryone(device, SAVED_KINDS) : exportLearner(device, SAVED_KINDS, id);
    download(`hanoi-lab-progress${whose}.json`, "application/json", text);
  });
}

export async function readProgress(file: Blob): Promise<Result<Part[], ArchiveError | "unread">> {
  const read = async (blob: Blob): Promise<string> =>
    (await textOf(new Uint8Array(await blob.arrayBuffer()))) ?? "";
  let text: string;
  try {
    const isForeign = file.size > READ_UNSEEN && !namesTheApp(await read(file.slice(0, START_BYTES)));
    text = isForeign ? "" : await read(file);
  } catch {
    return fail("unread");
  }
  await openLargeStorage();
  return readArchive(text, SAVED_KINDS);
}
