import type { Params } from "../../puzzle/params.ts";
import { mirror, remember } from "../links/address.ts";
import { parseLink } from "../links/link.ts";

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
  if (params.file === undefined) remember("code", params);
}
