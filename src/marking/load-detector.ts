import type { Detector } from "../notation/encoding.ts";

/** The app fetches the detector only when a file is opened. */
export const loadDetector = async (): Promise<Detector> => (await import("jschardet")).chardet.detect;
