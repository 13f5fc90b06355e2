import * as v from "valibot";
import { fail, ok, type Result } from "../../puzzle/result.ts";
import { APP } from "../../storage/archive.ts";

export type FileKind = "task" | "hand-in";
/** `other-kind` is a file of ours that holds something else. */
export type FileError = "not-ours" | "other-kind" | "newer" | "damaged";

const VERSION = 1;
const Header = v.object({
  app: v.literal(APP),
  kind: v.optional(v.string()),
  version: v.optional(v.unknown()),
});
/** Also found where the file is cut short, or has other text around it. */
const START = new RegExp(`\\{\\s*"app"\\s*:\\s*"${APP}"\\s*,\\s*"kind"\\s*:\\s*"([\\w-]+)"`);

export const printFile = (kind: FileKind, contents: object): string =>
  JSON.stringify({ app: APP, kind, version: VERSION, ...contents });

/** What the schema does not know is left out, so nothing else in a file can be relied on by mistake. */
export function parseFile<T>(
  text: string,
  kind: FileKind,
  schema: v.GenericSchema<unknown, T>,
): Result<T, FileError> {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    const stated = START.exec(text)?.[1];
    return fail(stated === undefined ? "not-ours" : stated === kind ? "damaged" : "other-kind");
  }
  if (!v.is(Header, json)) return fail("not-ours");
  // A progress file has no kind.
  if (json.kind !== kind) return fail(/^(?:task|hand-in|)$/.test(json.kind ?? "") ? "other-kind" : "damaged");
  if (json.version !== VERSION) return fail(Number(json.version) > VERSION ? "newer" : "damaged");
  const parsed = v.safeParse(schema, json);
  return parsed.success ? ok(parsed.output) : fail("damaged");
}
