import type { EngineFile } from "../download.ts";

declare const __PYTHON_FILES__: readonly EngineFile[];

/** Set by the build. Empty in the one-file app, for which Python is too large. */
export const pythonFiles = (): readonly EngineFile[] => __PYTHON_FILES__;
