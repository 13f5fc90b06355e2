import { fail, ok, type Result } from "../../../puzzle/result.ts";
import type { Drop, Flaw, LeftOut, Paper } from "../../marking-pile.ts";
import { clutterAmong } from "./clutter.ts";
import { CLASS_LIMITS, MB } from "./limits.ts";
import type { Data, Listed } from "./zip.ts";

/** A year's zip may hold a class's, and that a zip for each pupil. */
const MOST_NESTED = 4;
/** A zip in a zip is unpacked whole to be listed. It may hold an environment, so it may be larger than homework. */
const LARGEST_INNER_ZIP = 200 * MB;
/** Zips hardly shrink when they are packed again. Those that shrink by more than this are a bomb. */
const MOST_GROWTH = 10;

export type Refusal =
  "too-many" | "too-large" | "crowded" | "empty" | "only-clutter" | "nothing-new" | "needs-reload";

export interface Given {
  readonly path: string;
  /** Undefined where the system would not open it. */
  readonly open: () => Promise<Blob | undefined>;
}

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** `depth` is the number of zips around it. */
function flawAt({ path, size, flaw }: Listed, depth: number): Flaw | undefined {
  if (flaw) return flaw;
  if (!isZip(path)) return size > CLASS_LIMITS.fileMegabytes * MB ? "too-large" : undefined;
  if (typeof TransformStream !== "function") return "old-browser";
  return depth >= MOST_NESTED || (depth > 0 && size > LARGEST_INNER_ZIP) ? "nested-archive" : undefined;
}

/** One drop's files. Each list is held to the limits before any of it is read. */
class Intake {
  readonly papers: Paper[] = [];
  readonly leftOut = new Map<string, LeftOut>();
  private readonly spare: { rows: number; bytes: number; listed: number; zipBytes: number };

  constructor(held: readonly Paper[]) {
    const most = CLASS_LIMITS.megabytes * MB;
    this.spare = {
      rows: CLASS_LIMITS.files - held.length,
      bytes: held.reduce((left, { bytes }) => left - bytes.length, most),
      listed: CLASS_LIMITS.listed,
      zipBytes: most,
    };
  }

  async takeGiven(all: readonly Given[]): Promise<void> {
    this.spend("listed", all.length, "crowded");
    const given = this.withoutClutter(all, "");
    this.spend("rows", given.length, "too-many");
    const files = await Promise.all(
      given.map(async ({ path, open }): Promise<Listed> => {
        const file = await open();
        return { path, size: file?.size ?? 0, read: async () => file ?? "gone" };
      }),
    );
    // The name of the one zip that holds everything would only lengthen every row.
    await this.take(files, 0, files.length === 1 && !files[0]?.path.includes("/"));
  }

  private spend(what: keyof Intake["spare"], amount: number, refusal: Refusal): void {
    this.spare[what] -= amount;
    if (amount > 0 && this.spare[what] < 0) throw new Refused(refusal);
  }

  /** The homework among some files, with `prefix` before each path. The rest is noted. */
  private withoutClutter<File extends { readonly path: string }>(
    files: readonly File[],
    prefix: string,
  ): File[] {
    const clutterAt = clutterAmong(files.map(({ path }) => path));
    return files.flatMap((file) => {
      const [clutter, path] = [clutterAt(file.path), prefix + file.path];
      if (!clutter) return [{ ...file, path }];
      const { kind } = clutter;
      const folder = (clutter.folder || kind === "environment" ? prefix : "") + clutter.folder;
      const group = this.leftOut.get(kind + folder) ?? { kind, folder, paths: [] };
      this.leftOut.set(kind + folder, group);
      group.paths.push(path);
      return [];
    });
  }

  private async take(files: readonly Listed[], depth: number, isOnly = false): Promise<void> {
    for (const { path, size } of files.filter((file) => !flawAt(file, depth))) {
      if (!isZip(path)) this.spend("bytes", size, "too-large");
      else if (depth > 0) this.spend("zipBytes", size, "too-large");
      else this.spare.zipBytes += size * MOST_GROWTH;
    }
    for (const file of files) {
      const { path } = file;
      const content = flawAt(file, depth) ?? (await file.read());
      if (typeof content === "string") this.addFlawed(path, content);
      else if (isZip(path)) await this.takeZip(path, content, isOnly ? "" : `${path}/`, depth + 1);
      else if (!(content instanceof Blob)) this.papers.push({ path, bytes: content });
      else
        await content.arrayBuffer().then(
          (buffer) => this.papers.push({ path, bytes: new Uint8Array(buffer) }),
          () => this.addFlawed(path, "gone"),
        );
    }
  }

  private async takeZip(path: string, zip: Data, prefix: string, depth: number): Promise<void> {
    // Only the loading of the reader or of the detector can fail here.
    const { files, flaw, entries } = await import("./zip.ts")
      .then(({ listZip }) => listZip(zip, this.spare.listed))
      .catch(() => Promise.reject(new Refused("needs-reload")));
    this.spend("listed", entries, "crowded");
    const homework = this.withoutClutter(files, prefix);
    const nothing = files.length > 0 ? "clutter-archive" : "empty-archive";
    const own = flaw ?? (homework.length === 0 ? nothing : undefined);
    // The zip has been counted as one row, which its files take over unless it needs it.
    this.spend("rows", homework.length - (own ? 0 : 1), "too-many");
    if (own) this.addFlawed(path, own);
    await this.take(homework, depth);
  }

  private addFlawed(path: string, flaw: Flaw): void {
    this.papers.push({ path, bytes: new Uint8Array(), flaw });
  }
}

/** Reads files and unpacks zips. Together with what is `held`, they must stay within the limits, or none is taken. */
export async function takeIn(
  given: readonly Given[],
  held: readonly Paper[],
): Promise<Result<Pick<Drop, "papers" | "leftOut">, Refusal>> {
  if (given.length === 0) return fail("empty");
  const intake = new Intake(held);
  try {
    await intake.takeGiven(given);
  } catch (error) {
    if (error instanceof Refused) return fail(error.refusal);
    throw error;
  }
  const { compare } = new Intl.Collator("zh", { numeric: true });
  return ok({
    papers: intake.papers.sort((one, other) => compare(one.path, other.path)),
    leftOut: [...intake.leftOut.values()].sort((one, other) => compare(one.folder, other.folder)),
  });
}
