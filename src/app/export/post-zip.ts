import { strToU8, zipSync } from "fflate";
import type { Lang } from "../../i18n/lang.ts";
import type { Trace } from "../../trace/trace.ts";
import { carriedBy } from "../../views/replay/carried.ts";
import { boardPicture } from "./board-picture.tsx";
import type { Progress } from "./gif.ts";
import { imageOf, markdownOf, stepsIn, transferIn } from "./post.ts";
import type { Subject } from "./subject.ts";
import { type Picture, pngOf } from "./svg.tsx";
import { treePicture } from "./tree-picture.tsx";

function picturesOf(trace: Trace, moves: Subject["moves"], lang: Lang): [string, Picture][] {
  if (!moves) return [["", treePicture(trace, trace.last, lang)]];
  const {
    timeline,
    board: { rules, goal },
  } = moves;
  const options = { lang, caption: "", bare: true };
  const steps = stepsIn(trace, true).steps.map(({ label, item }): [string, Picture] => {
    const made = item.effectsBefore + item.effects;
    if (made > timeline.length && moves.fault)
      return [label, boardPicture(moves.fault.board, { ...options, refused: true })];
    const transfer = transferIn(item, timeline);
    const position = timeline.positionAt(made);
    const marks = transfer && { ...carriedBy(transfer), arrow: transfer };
    return [label, boardPicture({ position, rules, goal: transfer?.to, marks }, options)];
  });
  return [["", boardPicture({ position: timeline.positionAt(0n), rules, goal }, options)], ...steps];
}

/** The outline as Markdown, in a zip with its pictures. They are PNG, which more hosts take than SVG. */
export async function postOf(
  trace: Trace,
  moves: Subject["moves"],
  lang: Lang,
  onProgress: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const files: Record<string, Uint8Array> = {
    "outline.md": strToU8(markdownOf(trace, moves?.timeline, lang, moves?.fault?.says)),
  };
  const pictures = picturesOf(trace, moves, lang);
  for (const [index, [label, picture]] of pictures.entries()) {
    onProgress(index / pictures.length);
    files[imageOf(label)] = new Uint8Array(await (await pngOf(picture, moves ? 1 : 2)).arrayBuffer());
  }
  return zipSync(files, { level: 0 });
}
