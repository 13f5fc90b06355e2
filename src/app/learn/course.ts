import { build } from "./lessons/build/lesson.tsx";
import { bundle } from "./lessons/bundle/lesson.tsx";
import { computer } from "./lessons/computer/lesson.tsx";
import { count } from "./lessons/count/lesson.tsx";
import { fridge } from "./lessons/fridge/lesson.tsx";
import { legend } from "./lessons/legend/lesson.tsx";
import type { Lesson } from "./script.ts";

/** Links name a lesson by its place here, so a new one goes at the end. */
export const COURSE: readonly Lesson[] = [legend, fridge, bundle, build, count, computer];
