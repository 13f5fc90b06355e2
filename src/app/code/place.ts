import type { Params } from "../../puzzle/params.ts";
import { mirror, remember } from "../links/address.ts";
import { parseLink } from "../links/link.ts";
import { taskAt } from "../tasks/linked.ts";
import { localLink } from "../tasks/local-link.ts";
import { forThisVisit } from "../visit.ts";

/** The shelf opens examples and tasks in the language that was last used. */
export const lastLanguage = forThisVisit<string | undefined>("language", undefined);

/** The address as it is now, which may have changed since it was followed. */
export function shownParams(): Params {
  const { lang: _, ...params } = parseLink(location.hash).params;
  return params;
}

/** Keeps a change through a reload, and through a visit to another screen. */
export function keepPlace(change: Params = {}): void {
  const params = { ...shownParams(), ...change };
  if (Object.keys(change).length > 0) mirror("code", params);
  // A pupil's file is no place of the teacher's own.
  if (params.file !== undefined) return;
  // A link's task has been saved. It may be edited or deleted there, and the way back must not undo that.
  const linked = params.spec === undefined ? undefined : taskAt(params, []);
  remember("code", linked?.ok ? { ...params, spec: undefined, ...localLink(linked.value) } : params);
}
