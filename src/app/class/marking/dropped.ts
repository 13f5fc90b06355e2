import type { Given } from "./intake.ts";
import { CLASS_LIMITS } from "./limits.ts";

const givenAs = (file: File): Given => ({
  path: file.webkitRelativePath || file.name,
  open: async () => file,
});

export const chosenFiles = (files: Iterable<File>): Given[] => [...files].map(givenAs);

const fileOf = (entry: FileSystemFileEntry): Promise<File | undefined> =>
  new Promise((resolve) => entry.file(resolve, () => resolve(undefined)));

/** The files of a drop, with those inside its folders, none of them opened yet. It stops once there are too many. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given[]> {
  const found: Given[] = [];
  const waiting: FileSystemEntry[] = [];
  // The list is emptied when the event is over.
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) waiting.push(entry);
    else if (file) found.push(givenAs(file));
  }

  for (let entry = waiting.pop(); entry && found.length <= CLASS_LIMITS.listed; entry = waiting.pop()) {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      found.push({ path, open: () => fileOf(file) });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[] | undefined> =>
      new Promise((resolve) => reader.readEntries(resolve, () => resolve(undefined)));
    let some = await next();
    for (; some?.length; some = await next()) waiting.push(...some);
    // A folder that cannot be read may be a pupil's, so it gets a row.
    if (!some) found.push({ path: `${path}/`, open: async () => undefined });
  }
  return found;
}
