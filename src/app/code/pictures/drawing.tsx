import type { Lang } from "../../../i18n/lang.ts";
import type { DrawingPicture } from "../../../tasks/picture.ts";
import { Drawing } from "../../../turtle/drawing.ts";
import { DrawingPane } from "../../../views/drawing/DrawingPane.tsx";
import { turtleWords } from "../../../views/drawing/text.ts";
import type { PictureView } from "./view.ts";

/** A view is asked for at each step, and these outlast it. */
const kept = new WeakMap<DrawingPicture, { readonly drawing: Drawing; byDepth: boolean }>();

export function drawingView(picture: DrawingPicture, lang: Lang): PictureView {
  const { effects, guides } = picture;
  const own = kept.get(picture) ?? { drawing: new Drawing(effects), byDepth: false };
  kept.set(picture, own);
  const { drawing } = own;
  return {
    isLarge: true,
    words: turtleWords(effects, lang),
    still: () => <DrawingPane drawing={drawing} guides={guides} />,
    at: ({ view }, _, tools) => (
      <DrawingPane
        drawing={drawing}
        guides={guides}
        view={view}
        tool={tools}
        onByDepth={(byDepth) => Object.assign(own, { byDepth })}
      />
    ),
    saved: ({ view }) => ({ drawn: { ...own, guides, count: Number(view.now.effects) } }),
    forPage: { drawing: { guides } },
  };
}
