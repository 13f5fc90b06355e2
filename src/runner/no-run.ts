/** Why there is no run to show. */
export type Obstacle =
  | "stopped"
  /** The app's own code for the engine did not load. Browsers remember that until the page is reloaded. */
  | "needs-reload"
  | "download-failed"
  /** The host has no such file. */
  | "download-missing"
  /** The file was refused, or something else came in its place. */
  | "download-blocked"
  /** The same, for a compiler that the host need not have. */
  | "no-compiler"
  | "low-memory"
  | "unsupported"
  | "start-failed";

export class NoRun extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle);
  }
}
