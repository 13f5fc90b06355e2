// Play's first load does without these. A script that travels by itself is built with `extras.ts` in this file's place.
import { onDemand } from "../ui/onDemand.tsx";

const extras = (): Promise<typeof import("./extras.ts")> => import("./extras.ts");

export const Arrow = onDemand(async () => (await extras()).Arrow, true);
export const Blur = onDemand(async () => (await extras()).Blur, true);
export const Ways = onDemand(async () => (await extras()).Ways, true);
