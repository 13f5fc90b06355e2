import type { EngineFile } from "../download.ts";

declare const __COMPILER_FILES__: readonly EngineFile[];

/** Set by the build. Empty in the one-file app, for which the compiler is too large. */
export const compilerFiles = (): readonly EngineFile[] => __COMPILER_FILES__;
