import type { Lang } from "../../i18n/lang.ts";
import { DiagramShapes, titleOf } from "../../views/debugger/data/DiagramShapes.tsx";
import { widthOf } from "../../views/debugger/data/diagram.ts";
import { diagramsOf } from "../../views/debugger/data/diagrams.ts";
import type { Scene } from "../../views/debugger/data/scene.ts";
import { dataText } from "../../views/debugger/data/text.ts";
import type { Picture } from "./svg.tsx";

const ROOM = { width: 720, height: 720 };
const [MARGIN, ROW, MOST_LINES, LONGEST_LINE] = [12, 22, 60, 100];

/** The data at a moment, one diagram under another. Undefined where there is none. */
export function dataPicture(scene: Scene, lang: Lang): Picture | undefined {
  const { diagrams } = diagramsOf(scene, ROOM);
  if (diagrams.length === 0) return undefined;
  let [width, height] = [0, MARGIN];
  const content = diagrams.map((diagram) => {
    const [top, title] = [height, titleOf(diagram, lang).join("  ")];
    height += ROW + diagram.height + MARGIN;
    width = Math.max(width, diagram.width, widthOf(title));
    return (
      <g key={diagram.key} transform={`translate(${MARGIN} ${top + ROW})`}>
        <text class="call-names" y={-7} font-size={14} font-weight={700} text-anchor="start">
          {title}
        </text>
        <DiagramShapes diagram={diagram} lang={lang} />
      </g>
    );
  });
  return { width: width + 2 * MARGIN, height, title: dataText[lang].data, content };
}

/** A picture with the program on its left. Of a long program, the lines around the running one are shown. */
export function withCode(picture: Picture, lines: readonly string[], running = 0): Picture {
  const first = Math.max(0, Math.min(running - MOST_LINES / 2, lines.length - MOST_LINES));
  // Editors of pictures drop ordinary spaces at the start of a text.
  const shown = lines
    .slice(first, first + MOST_LINES)
    .map((line, at) =>
      `${String(first + at + 1).padStart(3)}  ${line.replace(/\t/g, "    ")}`
        .slice(0, LONGEST_LINE)
        .replace(/ /g, "\u00a0"),
    );
  const width = Math.max(...shown.map(widthOf)) + MARGIN;
  const content = (
    <>
      <g class="call-names" font-size={14} text-anchor="start">
        {running > 0 && (
          <rect y={MARGIN + (running - first - 1) * ROW} width={width} height={ROW} fill="var(--tint)" />
        )}
        {shown.map((line, at) => (
          <text key={at} x={4} y={MARGIN + (at + 1) * ROW - 6}>
            {line}
          </text>
        ))}
      </g>
      <g transform={`translate(${width} 0)`}>{picture.content}</g>
    </>
  );
  const height = Math.max(picture.height, shown.length * ROW + 2 * MARGIN);
  return { ...picture, width: width + picture.width, height, content };
}
