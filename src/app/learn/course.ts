import { build } from "./lessons/build.tsx";
import { bundle } from "./lessons/bundle.tsx";
import { computer } from "./lessons/computer.tsx";
import { count } from "./lessons/count.tsx";
import { fridge } from "./lessons/fridge.tsx";
import { legend } from "./lessons/legend.tsx";
import type { Lesson } from "./script.ts";

/** Links name a lesson by its place here, so a new one goes at the end. */
export const COURSE: readonly Lesson[] = [legend, fridge, bundle, build, count, computer];
