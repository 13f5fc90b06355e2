import { fail, ok, type Result } from "../../../puzzle/result.ts";
import type { Drop, Paper } from "../../marking-pile.ts";
import { areTask } from "../set-task/task-intake.ts";
import { openHandIns } from "./hand-ins.ts";
import { type Given, type Refusal, takeIn } from "./intake.ts";
import { CLASS_LIMITS } from "./limits.ts";

/** The pupils' work in some files, which may turn out to be a task instead. */
export async function workIn(
  given: readonly Given[],
  held: readonly Paper[],
): Promise<Result<Pick<Drop, "papers" | "leftOut">, Refusal | "is-task">> {
  const taken = await takeIn(given, held);
  if (!taken.ok) return taken;
  const room = CLASS_LIMITS.files - held.length;
  const papers = await openHandIns(taken.value.papers, held, room).catch(() => undefined);
  if (!papers) return fail("needs-reload");
  if (areTask(papers)) return fail("is-task");
  if (papers.length > room) return fail("too-many");
  if (papers.length === 0 && taken.value.papers.length > 0) return fail("nothing-new");
  return ok({ ...taken.value, papers });
}
