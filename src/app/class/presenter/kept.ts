import type { Signal } from "../../signals.ts";
import { forThisVisit } from "../../visit.ts";
import type { Lesson } from "./lesson.ts";

/** The lesson that was begun and not finished. */
export const keptLesson: Signal<Lesson | undefined> = forThisVisit<Lesson | undefined>("lesson", undefined);
