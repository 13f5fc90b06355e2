import { define } from "../../i18n/define.ts";
import type { Lang } from "../../i18n/lang.ts";
import { counted, grouped } from "../../i18n/numbers.ts";
import type { Frame } from "../../trace/trace.ts";
import type { TurtleEffect } from "../../turtle/effect.ts";

export const drawingText = define({
  en: {
    drawing: "The drawing",
    described: (strokes: number): string => `The turtle's drawing, with ${counted(strokes, "stroke")}`,
    target: "Draw this",
    tap: "Tap a line to go to the call that drew it",
    missing: "Missing",
    extra: "Extra",
    byDepth: "Colour by depth",
    depth: "Calls deep",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    does: {
      line: "draws a line",
      dot: "draws a dot",
      polygon: "fills a shape",
      text: "writes",
      erases: "rubs out",
      moves: "moves the turtle without drawing",
      turns: "turns the turtle",
    },
  },
  zh: {
    drawing: "图画",
    described: (strokes) => `海龟画的图，共 ${grouped(strokes)} 笔`,
    target: "要画成这样",
    tap: "点一条线，就跳到画它的那次调用",
    missing: "少画的",
    extra: "多画的",
    byDepth: "按层数上色",
    depth: "调用层",
    zoomIn: "放大",
    zoomOut: "缩小",
    does: {
      line: "画了一条线",
      dot: "画了一个点",
      polygon: "填了一块颜色",
      text: "写了字",
      erases: "擦掉了一些",
      moves: "让海龟抬着笔移动",
      turns: "让海龟转了个方向",
    },
  },
});

/** A call at one of its turtle's effects. */
export const turtleWords =
  (effects: readonly TurtleEffect[], lang: Lang) =>
  ({ at }: Frame): string | undefined => {
    const index = at?.kind === "effect" ? Number(at.effectsBefore) : -1;
    const [before, now] = [effects[index - 1], effects[index]];
    const { does } = drawingText[lang];
    if (now?.shape || now?.erases) return does[now.shape?.kind ?? "erases"];
    if (!now || now.turtle !== before?.turtle) return undefined;
    return now.x !== before.x || now.y !== before.y
      ? does.moves
      : now.heading !== before.heading
        ? does.turns
        : undefined;
  };
