import { useLayoutEffect, useRef } from "preact/hooks";
import type { Params } from "../../puzzle/params.ts";
import { mirror, remember } from "../links/address.ts";

/** Browsers allow only a few changes of the address a second. */
const EVERY_MS = 400;
/** Each change has the browser load the page's icon again, which drops frames where every frame counts. */
const RACING_EVERY_MS = 4000;

/** Keeps the move on show in the address, for a reload, and in Watch's tab, for a return. */
export function usePlace(place: Params, playing: boolean, racing: boolean): void {
  const newest = useRef(place);
  newest.current = place;
  const kept = useRef(0);

  useLayoutEffect(() => {
    if (playing && performance.now() - kept.current < (racing ? RACING_EVERY_MS : EVERY_MS)) return;
    kept.current = performance.now();
    mirror("watch", place);
    remember("watch", place);
  }, [JSON.stringify(place), playing]);
  useLayoutEffect(() => () => remember("watch", newest.current), []);
}
