import { asStops } from "../migrations/levels-to-stops.ts";
import { watch } from "../storage.ts";
import { pathSlot } from "./saves.ts";

/** This learner's stars and trouble, stop by stop. Whatever reads them is drawn again after every save. */
export const watchProgress = (): ReturnType<typeof asStops> => asStops(watch(pathSlot), watch);
