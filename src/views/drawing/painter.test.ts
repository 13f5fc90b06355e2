import { afterEach, expect, test, vi } from "vitest";
import { Drawing } from "../../turtle/drawing.ts";
import { obey } from "../../turtle/obey.ts";
import { World } from "../../turtle/world.ts";
import { fitted, penWidth, roomOf, zoomed } from "./frame.ts";
import { Painter } from "./painter.ts";

afterEach(() => vi.unstubAllGlobals());

/** Overlapping strokes, with canvases that note the width of each line that they are given. */
function star(strokes, pen) {
  const world = new World(strokes);
  obey(world, [0, "width", [pen]]);
  for (let done = 0; done < strokes; done++) {
    obey(world, [0, "fd", [100]]);
    obey(world, [0, "lt", [91]]);
  }
  const widths = [];
  function canvas() {
    const made = { width: 1200, height: 1200, getContext: () => context };
    const own = { canvas: made, lineTo: () => widths.push(own.lineWidth) };
    const context = new Proxy(own, { get: (_, key) => own[key] ?? (() => {}) });
    return made;
  }
  vi.stubGlobal("document", { createElement: canvas });
  const drawing = new Drawing(world.effects);
  const frame = fitted(roomOf(drawing), drawing, 600, 600, 16);
  const painter = new Painter(drawing, frame, 2, (colour) => colour);
  return { widths, frame, paint: () => painter.paint(canvas().getContext(), world.effects.length, 0) };
}

test("a small drawing is painted in one turn, with its own pen", () => {
  const { widths, frame, paint } = star(100, 1);
  expect(paint().next().done).toBe(true);
  expect(widths).toEqual(Array(100).fill(frame.size));
});

test("a heavy drawing's finest pen is one pixel of the canvas", () => {
  const { widths, paint } = star(5000, 1);
  Array.from(paint());
  expect([widths.length, ...new Set(widths)]).toEqual([5000, 0.5]);
});

test("a heavy drawing is painted in turns, and a step that breaks in loses and repeats nothing", () => {
  const { widths, frame, paint } = star(5000, 3);
  expect(paint().next().done).toBe(false);
  expect(widths.length).toBeLessThan(500);
  Array.from(paint());
  expect([widths.length, ...new Set(widths)]).toEqual([5000, 3 * frame.size]);
  expect(paint().next().done).toBe(true);
});

test("zooming widens every pen but the finest", () => {
  const frame = zoomed({ x: 0, y: 0, size: 2, zoom: 1, scale: [1, 1] }, { by: 8, x: 0, y: 0 });
  expect([penWidth(frame, 1), penWidth(frame, 3)]).toEqual([2, 48]);
});
