// A pupil's work, as it travels to the teacher. It has no verdict, since Marking runs it again.
import * as v from "valibot";
import type { Result } from "../../puzzle/result.ts";
import { type FileError, parseFile, printFile } from "./app-file.ts";

export const LONGEST_PUPIL = 60;

const HandInSchema = v.object({
  pupil: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_PUPIL)),
  task: v.object({ id: v.string(), title: v.string() }),
  language: v.string(),
  code: v.string(),
});

export type HandIn = v.InferOutput<typeof HandInSchema>;

export const printHandIn = (work: HandIn): string => printFile("hand-in", work);
export const parseHandIn = (text: string): Result<HandIn, FileError> =>
  parseFile(text, "hand-in", HandInSchema);
