import {
  BlobReader,
  type Entry,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
  type ZipReaderConstructorOptions,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { encodingOf } from "../../file-text.ts";
import type { Flaw } from "../../marking-pile.ts";

const OPTIONS: ZipReaderConstructorOptions = {
  useWebWorkers: false,
  // The library's own inflater is the same in every browser, and old ones have no other.
  useCompressionStream: false,
  checkCrc32: true,
  // Nothing is written to disk, so no name is unsafe, and the checksum tells whether a file is whole.
  strictness: "tolerant",
};

/** A file whose size is known before it is read. */
export interface Listed {
  readonly path: string;
  readonly size: number;
  /** Why it cannot be read, where that shows beforehand. */
  readonly flaw?: Flaw;
  readonly read: () => Promise<Blob | Flaw>;
}

const messageOf = (error: unknown): string | undefined =>
  error instanceof Error ? error.message : undefined;

/** Not `filenameUTF8`, which is also set by a guess, and some GBK names are valid UTF-8. */
const statesUnicode = ({ bitFlag, extraFieldUnicodePath }: Entry): boolean =>
  Boolean(bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid);

/** Other names are in the encoding of the computer that made the zip. Together they show it better than one does. */
async function nameReader(entries: readonly Entry[]): Promise<(entry: Entry) => string> {
  const unstated = new Set(
    entries.filter((one) => !statesUnicode(one) && one.rawFilename.some((byte) => byte > 127)),
  );
  const names = [...unstated].flatMap(({ rawFilename }) => [...rawFilename, 10]);
  const encoding = names.length > 0 && (await encodingOf(Uint8Array.from(names)));
  const decoder = encoding ? new TextDecoder(encoding) : undefined;
  return (entry) => (decoder && unstated.has(entry) ? decoder.decode(entry.rawFilename) : entry.filename);
}

function flawOf({ encrypted, symlink, compressedSize, uncompressedSize }: Entry): Flaw | undefined {
  if (encrypted) return "password";
  if (symlink) return "link";
  // Packing never makes a file much larger, so such an entry lies about its size.
  return compressedSize > uncompressedSize * 1.2 + 1024 ? "damaged" : undefined;
}

function unpack(entry: FileEntry): Promise<Blob | Flaw> {
  return entry.getData(new Uint8ArrayWriter()).then(
    (bytes) => new Blob([bytes]),
    (error: unknown) => (messageOf(error) === ERR_UNSUPPORTED_COMPRESSION ? "compression" : "damaged"),
  );
}

/** A zip's files, with nothing unpacked yet. With a `flaw`, they are only those that could still be listed. */
export async function listZip(
  zip: Blob,
  most: number,
): Promise<{ files: Listed[]; flaw?: Flaw; entries: number }> {
  const entries: Entry[] = [];
  let flaw: Flaw | undefined;
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), OPTIONS).getEntriesGenerator()) {
      if (entries.push(entry) > most) break;
      // Lets the page draw.
      if (entries.length % 2000 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  } catch (error) {
    const isLocked = messageOf(error) === ERR_ENCRYPTED_CENTRAL_DIRECTORY;
    flaw = error instanceof DOMException ? "gone" : isLocked ? "password" : "bad-archive";
  }
  const nameOf = await nameReader(entries);
  const files = entries.flatMap((entry): Listed[] => {
    // Only now, since the second byte of a Chinese character can be that of a backslash.
    const path = nameOf(entry)
      .replace(/\\/g, "/")
      .replace(/^(?:\.?\/)+/, "");
    const size = entry.uncompressedSize;
    if (size === 0 && (entry.directory || path.endsWith("/"))) return [];
    return [{ path, size, flaw: flawOf(entry), read: () => unpack(entry as FileEntry) }];
  });
  return { files, flaw, entries: entries.length };
}
