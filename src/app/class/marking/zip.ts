import {
  BlobReader,
  configure,
  type Entry,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type ZipReaderConstructorOptions,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { encodingOf } from "../../file-text.ts";
import type { Flaw } from "../../marking-pile.ts";
import { isInToolFolder } from "./clutter.ts";
import { MB } from "./limits.ts";

/** Each read from disk is slow, so a zip up to this size is read at once. */
const LARGEST_READ_WHOLE = 50 * MB;

const OPTIONS: ZipReaderConstructorOptions = {
  useWebWorkers: false,
  // The library's own inflater is the same in every browser, and old ones have no other.
  useCompressionStream: false,
  checkCrc32: true,
  // Nothing is written to disk, so no name is unsafe, and the checksum tells whether a file is whole.
  strictness: "tolerant",
};

/** On disk, or in memory. */
export type Data = Blob | Uint8Array<ArrayBuffer>;

/** A file whose size is known before it is read. */
export interface Listed {
  readonly path: string;
  readonly size: number;
  /** Why it cannot be read, where that shows beforehand. */
  readonly flaw?: Flaw;
  readonly read: () => Promise<Data | Flaw>;
}

interface Contents {
  readonly files: readonly Listed[];
  /** With it, `files` are only those that could still be listed. */
  readonly flaw?: Flaw;
  /** Folders too. */
  readonly entries: number;
}

/** What is kept of an entry. The library's own is several kilobytes, and a class's environments have many. */
interface Note extends Omit<Listed, "path"> {
  readonly name: string;
  /** The name's bytes, where the zip does not state their encoding and it matters. */
  readonly raw?: Uint8Array;
  readonly couldBeUtf8: boolean;
  /** Windows flags UTF-8. A name of its making that reads as Greek or Hebrew in UTF-8, as 郑伟 does, is in GBK. */
  readonly onlyLooksUtf8: boolean;
  readonly isFolder: boolean;
}

const messageOf = (error: unknown): string | undefined =>
  error instanceof Error ? error.message : undefined;

function flawOf({ encrypted, symlink, compressedSize, uncompressedSize }: Entry): Flaw | undefined {
  if (encrypted) return "password";
  if (symlink) return "link";
  // Packing never makes a file much larger, so such an entry lies about its size.
  return compressedSize > uncompressedSize * 1.2 + 1024 ? "damaged" : undefined;
}

function unpack(entry: FileEntry): Promise<Data | Flaw> {
  // A chunk is inflated whole before the size is checked, and can grow a thousandfold. Small ones stop a liar early.
  configure({ chunkSize: Math.max(512, Math.ceil(entry.uncompressedSize / 256)) });
  return entry
    .getData(new Uint8ArrayWriter())
    .catch((error: unknown) =>
      messageOf(error) === ERR_UNSUPPORTED_COMPRESSION ? "compression" : "damaged",
    );
}

/** For a file that is sure to be left out, and so is never read. */
const notKept = async (): Promise<Flaw> => "gone";

function noteOf(entry: Entry): Note {
  const { filename, rawFilename, bitFlag, extraFieldUnicodePath, directory, uncompressedSize } = entry;
  // Not `filenameUTF8`, which is also set by a guess, and some GBK names are valid UTF-8.
  const isStated = bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid;
  return {
    name: filename,
    raw: isStated || rawFilename.every((byte) => byte < 128) ? undefined : rawFilename,
    couldBeUtf8: entry.filenameUTF8,
    onlyLooksUtf8:
      !isStated && entry.filenameUTF8 && entry.msDosCompatible && /[\u0250-\u07ff]/.test(filename),
    isFolder: directory,
    size: uncompressedSize,
    flaw: flawOf(entry),
    read: isInToolFolder(filename) ? notKept : unpack.bind(undefined, entry as FileEntry),
  };
}

/** Unstated names are in the encoding of the computer that made the zip. Together they show it better than one does. */
async function decoderFor(notes: readonly Note[]): Promise<TextDecoder | undefined> {
  if (notes.some(({ onlyLooksUtf8 }) => onlyLooksUtf8)) return new TextDecoder("gbk");
  // The detector reads only the first few, so those that tell most go first.
  const sorted = [...notes].sort((one, other) => Number(one.couldBeUtf8) - Number(other.couldBeUtf8));
  const names = sorted.flatMap(({ raw }) => (raw ? [...raw, 10] : []));
  const encoding = names.length > 0 && (await encodingOf(Uint8Array.from(names)));
  return encoding ? new TextDecoder(encoding) : undefined;
}

async function readerOf(zip: Data): Promise<BlobReader | Uint8ArrayReader> {
  if (!(zip instanceof Blob)) return new Uint8ArrayReader(zip);
  return zip.size > LARGEST_READ_WHOLE
    ? new BlobReader(zip)
    : readerOf(new Uint8Array(await zip.arrayBuffer()));
}

/** A zip's files, with nothing unpacked yet. It stops after more than `most` entries. */
export async function listZip(zip: Data, most: number): Promise<Contents> {
  const notes: Note[] = [];
  let flaw: Flaw | undefined;
  try {
    for await (const entry of new ZipReader(await readerOf(zip), OPTIONS).getEntriesGenerator()) {
      if (notes.push(noteOf(entry)) > most) break;
      // Lets the page draw.
      if (notes.length % 2000 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  } catch (error) {
    const isLocked = messageOf(error) === ERR_ENCRYPTED_CENTRAL_DIRECTORY;
    flaw = error instanceof DOMException ? "gone" : isLocked ? "password" : "bad-archive";
  }
  const decoder = await decoderFor(notes);
  const files = notes.flatMap(({ name, raw, isFolder, size, flaw, read }): Listed[] => {
    // Decoded first, since the second byte of a Chinese character can be that of a backslash.
    const path = (raw && decoder ? decoder.decode(raw) : name).replace(/\\/g, "/").replace(/^(?:\.?\/)+/, "");
    return size === 0 && (isFolder || path.endsWith("/")) ? [] : [{ path, size, flaw, read }];
  });
  return { files, flaw, entries: notes.length };
}
