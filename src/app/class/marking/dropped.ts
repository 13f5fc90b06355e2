import { CLASS_LIMITS, type Given, isClutter } from "./intake.ts";

export const chosenFiles = (files: FileList | null): Given[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** The files of a drop, with those inside its folders. It stops looking once there are too many. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<Given[]> {
  // Both lists are emptied when the event is over.
  const plain = chosenFiles(files);
  const waiting = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some(({ isDirectory }) => isDirectory)) return plain;

  const found: Given[] = [];
  for (let entry = waiting.pop(); entry && found.length <= CLASS_LIMITS.files; entry = waiting.pop()) {
    const path = entry.fullPath.slice(1);
    if (isClutter(path)) continue;
    if (entry.isFile) {
      const file = await new Promise<File | undefined>((resolve) =>
        (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
      );
      found.push({ path, file });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let some = await next(); some.length > 0; some = await next()) waiting.push(...some);
  }
  return found;
}
