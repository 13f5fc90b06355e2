import { fail, ok, type Result } from "../../puzzle/result.ts";
import { Refusal } from "../../tasks/custom/refusal.ts";
import { parseTask, TASK_LIMITS, type TaskSpec } from "../../tasks/custom/spec.ts";
import { textOf } from "../file-text.ts";
import { pickerText } from "./text.ts";

/** JSON writes a line end in two bytes, and an editor may save each character in two. */
const LARGEST_FILE = 4 * (TASK_LIMITS.megabytes + 1) * 2 ** 20;

export async function readTaskFile(file: Blob): Promise<Result<TaskSpec, Refusal>> {
  if (file.size > LARGEST_FILE) return fail(new Refusal(({ files }) => files["too-large"]));
  try {
    const read = parseTask((await textOf(new Uint8Array(await file.arrayBuffer()))) ?? "");
    return read.ok ? ok(read.value) : fail(new Refusal(({ files }) => files[read.error]));
  } catch {
    return fail(new Refusal((_, lang) => pickerText[lang].unread));
  }
}
