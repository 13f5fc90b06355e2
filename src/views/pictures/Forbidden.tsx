import type { JSX } from "preact";

/** A larger disk on a smaller one, crossed out. */
export const Forbidden = (): JSX.Element => (
  <svg class="mini forbidden" viewBox="0 0 96 40" aria-hidden="true">
    <path d="M36 6v32M4 38h64" stroke="var(--wood)" stroke-width="3" stroke-linecap="round" />
    <rect x="26" y="26" width="20" height="10" rx="5" fill="var(--disk-1)" />
    <rect x="13" y="15" width="46" height="10" rx="5" fill="var(--disk-3)" />
    <path d="M74 12l16 16m0-16L74 28" stroke="var(--bad)" stroke-width="4" stroke-linecap="round" />
  </svg>
);
