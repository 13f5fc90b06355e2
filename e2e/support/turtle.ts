import { Drawing } from "../../src/turtle/drawing.ts";
import { markedAs } from "./engines.ts";

/** Runs a program in the free task, and gives its outcome with the drawing as it is at the end. */
export async function drawn(language, code) {
  const outcome = await markedAs("free", language, code);
  const effects = outcome.picture?.effects ?? [];
  const drawing = new Drawing(effects);
  const { strokes, bounds } = drawing.strokesAt(effects.length);
  const shapes = drawing.marksAt(effects.length).map(({ shape }) => shape);
  return { ...outcome, drawing, shapes, strokes, bounds: bounds?.map((edge) => Math.round(edge) + 0) };
}
