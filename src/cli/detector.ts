import { createRequire } from "node:module";
import type { Detector } from "../notation/encoding.ts";

/** Loads the detector at its first use. That takes longer than checking most lists, and ASCII needs none. */
export const detect: Detector = (bytes, options) =>
  createRequire(import.meta.url)("jschardet").chardet.detect(bytes, options);
