import { existsSync } from "node:fs";
import { join, normalize, sep } from "node:path";

const WILDCARD = /[*?]/;
/** tinyglobby's `escapePath` would escape the wildcards too, and misses the pluses of `C++`. */
const OTHER_GLOB_SYNTAX = /[!"$()+@[\\\]^{|}]/g;

/** Puts `a/x` before `a b/x`, as `a` is before `a b`. */
const sortKey = (path: string): string => path.replaceAll("/", "\0");

/**
 * The files that a name with `*` or `?` stands for, since Windows shells leave that to the program.
 * A name that exists, or that matches nothing, stands for itself.
 */
export async function expandWildcards(name: string): Promise<string[]> {
  if (!WILDCARD.test(name) || existsSync(name)) return [name];
  const { glob } = await import("tinyglobby");
  const path = normalize(name).replaceAll(sep, "/");
  // The search starts in the folder that was typed, so that each result begins as the name does.
  const folder = path.slice(0, path.lastIndexOf("/", path.search(WILDCARD)) + 1);
  const pattern = path.slice(folder.length).replace(OTHER_GLOB_SYNTAX, "\\$&").replace(/\*+/g, "*");
  const found = await glob(pattern, {
    cwd: folder,
    caseSensitiveMatch: false,
    expandDirectories: false,
    onlyFiles: false,
  });
  const files = found
    .sort((one, other) => (sortKey(one) < sortKey(other) ? -1 : 1))
    .map((file) => join(folder, file.replace(/\/$/, "")));
  return files.length > 0 ? files : [name];
}
