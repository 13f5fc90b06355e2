import { existsSync, readdirSync } from "node:fs";
import { join, parse, sep } from "node:path";

const WILDCARD = /[*?]/;

/**
 * The files that a name with `*` or `?` stands for, since Windows shells leave that to the program.
 * A name that exists, or that matches nothing, stands for itself.
 */
export function expand(name: string): string[] {
  if (!WILDCARD.test(name) || existsSync(name)) return [name];
  const { root } = parse(name);
  const found = name
    .slice(root.length)
    .split(sep === "/" ? "/" : /[\\/]/)
    .reduce(
      (folders, part) => folders.flatMap((folder) => matching(folder, part).map((one) => join(folder, one))),
      [root],
    )
    .filter((path) => existsSync(path));
  return found.length > 0 ? found : [name];
}

function matching(folder: string, part: string): string[] {
  if (!WILDCARD.test(part)) return [part];
  const source = part
    .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
    .replace(/\?/g, ".")
    .replace(/\*+/g, ".*");
  // Case is ignored, as on Windows. Hidden files are left out, as in other shells.
  const pattern = new RegExp(`^${part.startsWith(".") ? "" : "(?!\\.)"}${source}$`, "isu");
  try {
    return readdirSync(folder || ".")
      .filter((entry) => pattern.test(entry))
      .sort();
  } catch {
    return [];
  }
}
