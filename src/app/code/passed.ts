import type { Task } from "../../tasks/task.ts";
import { watch } from "../storage.ts";
import { exerciseSlot } from "./saves.ts";

/** Whatever asks is drawn again when the learner passes it. */
export const isPassed = ({ id }: Task): boolean => watch(exerciseSlot(id)).passed;
