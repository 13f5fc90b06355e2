import { type UnzipFileInfo, unzipSync } from "fflate";
import { fail, ok, type Result } from "../../../puzzle/result.ts";
import { textOf } from "../../file-text.ts";

const MB = 2 ** 20;
/** Sizes are those of the unpacked files. */
export const CLASS_LIMITS = { files: 500, fileMegabytes: 5, megabytes: 50 };
/** A class's zip may hold a zip for each pupil. */
const MOST_NESTED = 2;

/** What editors and systems leave in a folder. */
const CLUTTER =
  /(?:^|\/)(?:\.[^/]+|~\$[^/]*|__MACOSX|__pycache__|node_modules|venv|thumbs\.db|desktop\.ini)(?:\/|$)|\/$/i;

export const isClutter = (path: string): boolean => CLUTTER.test(path);

export type Flaw = "too-large" | "bad-archive" | "gone";
export type Refusal = "too-many" | "too-large" | "empty";

export interface Paper {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Why it has no bytes. */
  readonly flaw?: Flaw;
}

export interface Given {
  readonly path: string;
  /** Absent where the system would not open it. */
  readonly file?: Blob;
}

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

const flawed = (path: string, flaw: Flaw): Paper => ({ path, bytes: new Uint8Array(), flaw });
const isZip = (path: string): boolean => /\.zip$/i.test(path);
const isTooLarge = (path: string, size: number): boolean =>
  !isZip(path) && size > CLASS_LIMITS.fileMegabytes * MB;

/** Counts files and bytes before they are read. */
class Allowance {
  private files: number;
  private bytes: number;

  constructor(held: readonly Paper[]) {
    this.files = held.length;
    this.bytes = held.reduce((sum, { bytes }) => sum + bytes.length, 0);
  }

  take(path: string, size: number): void {
    if (!isZip(path)) this.files++;
    this.bytes += size;
    if (this.files > CLASS_LIMITS.files) throw new Refused("too-many");
    if (this.bytes > CLASS_LIMITS.megabytes * MB) throw new Refused("too-large");
  }
}

/** Windows writes a zip's names in the system's own encoding, which fflate hands over byte by byte. */
async function pathIn(name: string): Promise<string> {
  const codes = [...name].map((char) => char.charCodeAt(0));
  const text = codes.every((code) => code < 256) ? await textOf(Uint8Array.from(codes)) : undefined;
  return (text ?? name).replace(/\\/g, "/").replace(/^(?:\.?\/)+/, "");
}

async function unpacked(zip: Paper, prefix: string, allowance: Allowance, depth: number): Promise<Paper[]> {
  const papers: Paper[] = [];
  const wanted = new Set<string>();
  try {
    // The first pass only reads the list of contents, so that a refusal unpacks nothing.
    const listed: UnzipFileInfo[] = [];
    unzipSync(zip.bytes, { filter: (entry) => listed.push(entry) < 0 });
    for (const { name, size, originalSize } of listed) {
      const path = prefix + (await pathIn(name));
      if (isClutter(path)) continue;
      allowance.take(path, originalSize);
      // Packing never makes a file much larger, so such an entry lies about its size.
      if (size > originalSize * 1.01 + 1024) throw new RangeError(name);
      if (isTooLarge(path, originalSize)) papers.push(flawed(path, "too-large"));
      else wanted.add(name);
    }
    for (const [name, bytes] of Object.entries(
      unzipSync(zip.bytes, { filter: (one) => wanted.has(one.name) }),
    )) {
      const paper = { path: prefix + (await pathIn(name)), bytes };
      if (!isZip(name)) papers.push(paper);
      else if (depth < MOST_NESTED)
        papers.push(...(await unpacked(paper, `${paper.path}/`, allowance, depth + 1)));
      else papers.push(flawed(paper.path, "bad-archive"));
    }
    return papers;
  } catch (error) {
    if (error instanceof Refused) throw error;
    return [flawed(zip.path, "bad-archive")];
  }
}

/** Reads files and unpacks zips. Together with what is `held`, they must stay within the limits, or none is taken. */
export async function takeIn(
  all: readonly Given[],
  held: readonly Paper[],
): Promise<Result<Paper[], Refusal>> {
  const given = all.filter(({ path }) => !isClutter(path));
  const allowance = new Allowance(held);
  const papers: Paper[] = [];
  try {
    for (const { path, file: { size } = { size: 0 } } of given)
      allowance.take(path, isTooLarge(path, size) ? 0 : size);
    for (const { path, file } of given) {
      const tooLarge = isTooLarge(path, file?.size ?? 0);
      const buffer = tooLarge ? undefined : await file?.arrayBuffer().catch(() => undefined);
      const paper = buffer
        ? { path, bytes: new Uint8Array(buffer) }
        : flawed(path, tooLarge ? "too-large" : "gone");
      if (buffer && isZip(path))
        papers.push(...(await unpacked(paper, given.length > 1 ? `${path}/` : "", allowance, 1)));
      else papers.push(paper);
    }
  } catch (error) {
    if (error instanceof Refused) return fail(error.refusal);
    throw error;
  }
  if (held.length + papers.length > CLASS_LIMITS.files) return fail("too-many");
  const { compare } = new Intl.Collator("zh", { numeric: true });
  return papers.length > 0 ? ok(papers.sort((one, other) => compare(one.path, other.path))) : fail("empty");
}
