import { useEffect, useMemo, useState } from "preact/hooks";

export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

/** As in the style sheets: there is room for a panel beside the board. */
export const WIDE = "(min-width: 860px) and (min-height: 501px)";

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useEffect(() => {
    const changed = (): void => setMatches(media.matches);
    changed();
    media.addEventListener("change", changed);
    return () => media.removeEventListener("change", changed);
  }, [media]);
  return matches;
}
