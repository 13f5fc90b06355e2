import type { Lang } from "../../i18n/lang.ts";
import type { Trace } from "../../trace/trace.ts";
import { depthsOf } from "../../views/drawing/calls.ts";
import { fitted, roomOf } from "../../views/drawing/frame.ts";
import { inkOf } from "../../views/drawing/inks.ts";
import { bodiesOf, Extra, Ghost, Marks, Turtles } from "../../views/drawing/Shapes.tsx";
import { drawingText } from "../../views/drawing/text.ts";
import { held } from "./frames.ts";
import type { Frame } from "./gif.ts";
import type { Subject } from "./subject.ts";
import type { Picture } from "./svg.tsx";

const [LONGEST_SIDE, SHORTEST_SIDE, MARGIN] = [720, 120, 20];
const [MOST_FRAMES, GIF_MS] = [60, 6000];

type Drawn = NonNullable<Subject["drawn"]>;

/** The drawing after any number of effects, always in one frame. A still picture has no turtle in it. */
export function drawingPictures(
  { drawing, guides, byDepth }: Drawn,
  trace: Trace | undefined,
  lang: Lang,
): (count: number, hasTurtles?: boolean) => Picture {
  const room = roomOf(drawing, guides);
  const { size } = fitted(room, drawing, LONGEST_SIDE, LONGEST_SIDE, MARGIN);
  const sideOf = (length: number): number => Math.max(SHORTEST_SIDE, Math.round(length * size + 2 * MARGIN));
  const [width, height] = [sideOf(room[2] - room[0]), sideOf(room[3] - room[1])];
  const frame = fitted(room, drawing, width, height, MARGIN);
  const ink = inkOf(byDepth && trace ? depthsOf(trace) : undefined, false);
  return (count, hasTurtles) => {
    const [{ colour }, turtles] = [drawing.paperAt(count), drawing.turtlesAt(count)];
    const content = (
      <>
        {colour && <rect width={width} height={height} fill={colour} />}
        {guides?.missing && <Ghost guides={guides} frame={frame} />}
        <Marks marks={[...drawing.marksAt(count), ...bodiesOf(drawing, turtles)]} frame={frame} ink={ink} />
        {guides && <Extra guides={guides} count={count} frame={frame} />}
        {hasTurtles && <Turtles turtles={turtles} frame={frame} />}
      </>
    );
    return { width, height, title: drawingText[lang].drawing, content };
  };
}

/** Its whole growth, with about as many new marks in each frame. */
export function growthFrames(drawn: Drawn, trace: Trace | undefined, lang: Lang): Frame[] {
  const { marks, effects } = drawn.drawing;
  const pictureAt = drawingPictures(drawn, trace, lang);
  const made = marks.map((mark) => mark.made).sort((one, other) => one - other);
  const frames = Math.min(MOST_FRAMES, made.length);
  // The first frame is just before the first mark, by when the program has set its background.
  const counts = Array.from({ length: frames }, (_, at) =>
    at === 0 ? (made[0] as number) : (made[Math.floor((at * made.length) / frames) - 1] as number) + 1,
  );
  const ms = Math.min(400, GIF_MS / frames);
  return held([
    ...counts.map((count) => ({ ms, draw: () => pictureAt(count, true) })),
    { ms, draw: () => pictureAt(effects.length) },
  ]);
}
