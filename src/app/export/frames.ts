import type { Lang } from "../../i18n/lang.ts";
import { firstStep, type Trace } from "../../trace/trace.ts";
import { replayText } from "../../views/replay/text.ts";
import { boardPicture } from "./board-picture.tsx";
import type { Frame } from "./gif.ts";
import type { Subject } from "./subject.ts";
import { treePicture } from "./tree-picture.tsx";

/** The moves of seven disks. */
export const LONGEST_GIF = 127n;
const [FIRST_MS, LAST_MS] = [1000, 2000];

/** All of it where that is short enough, and otherwise as much as fits from the cursor on. */
export function clipOf(length: bigint, cursor: bigint): { start: bigint; end: bigint } {
  const end = cursor + LONGEST_GIF < length ? cursor + LONGEST_GIF : length;
  return { start: end > LONGEST_GIF ? end - LONGEST_GIF : 0n, end };
}

/** The first frame and the last stay longer. */
export const held = (frames: readonly Frame[]): Frame[] =>
  frames.map((frame, index) => ({
    ...frame,
    ms: index === 0 ? FIRST_MS : index === frames.length - 1 ? LAST_MS : frame.ms,
  }));

export function boardFrames(
  { timeline, cursor, board, fault }: NonNullable<Subject["moves"]>,
  lang: Lang,
): Frame[] {
  const { start, end } = clipOf(timeline.length, cursor);
  const { rules, goal } = board;
  const [flights, restMs] = end - start <= 15n ? [10, 250] : end - start <= 63n ? [5, 100] : [3, 50];
  const frame = (move: bigint, part: number): Frame => ({
    ms: part === 1 ? restMs : 50,
    draw: () =>
      boardPicture(
        { position: timeline.positionAt(move), rules, goal },
        {
          lang,
          caption: replayText[lang].moveOf(move, timeline.length),
          flight: part < 1 ? { from: timeline.positionAt(move - 1n), part } : undefined,
        },
      ),
  });
  const frames = [frame(start, 1)];
  for (let move = start + 1n; move <= end; move++)
    for (let flown = 1; flown <= flights; flown++) frames.push(frame(move, flown / flights));
  if (fault && end === timeline.length)
    frames.push({
      ms: LAST_MS,
      draw: () => boardPicture(fault.board, { lang, caption: fault.says, refused: true }),
    });
  return held(frames);
}

/** For a tree that is drawn whole, so that it keeps its size. */
export function treeFrames(trace: Trace, step: bigint, lang: Lang): Frame[] {
  const first = firstStep(trace);
  const { start, end } = clipOf(trace.last - first, step - first);
  return held(
    Array.from({ length: Number(end - start) + 1 }, (_, index) => ({
      ms: 600,
      draw: () => treePicture(trace, first + start + BigInt(index), lang),
    })),
  );
}
